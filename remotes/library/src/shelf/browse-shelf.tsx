import { Link, usePageTitle } from '@brushwork/shared/platform';
import { pillClass } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './browsing.module.css';
import { SearchField } from './search-field';
import { type Shelf, type ShelfItem, useIsParticipant } from './shelf';
import { ShelfResults } from './shelf-results';
import { browsingAddress, useBrowsing } from './use-browsing';

interface Category {
  key: string;
  title: string;
}

interface BrowseShelfProps<Item extends ShelfItem> {
  shelf: Shelf<Item>;
  /** The shelf's own, which go between All and Favorites. */
  categories: readonly Category[];
  factsOf: (item: Item) => ReactNode;
}

/** Scrolls the row of categories, and never the page, to show the chosen one. */
function bringIntoRow(link: HTMLAnchorElement | null): void {
  const row = link?.parentElement;
  if (link && row) row.scrollLeft = link.offsetLeft - (row.clientWidth - link.clientWidth) / 2;
}

export function BrowseShelf<Item extends ShelfItem>({
  shelf,
  categories,
  factsOf,
}: BrowseShelfProps<Item>): ReactElement {
  const title = `All ${shelf.model}s`;
  usePageTitle(title);
  const { category, search, typed, setTyped } = useBrowsing();
  const own = useIsParticipant() ? [{ key: 'favorites', title: 'Favorites' }] : [];

  return (
    <>
      <div className={styles.top}>
        <h1>{title}</h1>
        <SearchField
          label={`Search ${shelf.model.toLowerCase()}s`}
          value={typed}
          onChange={setTyped}
        />
      </div>
      <nav aria-label="Categories" className={styles.categories}>
        {[{ key: 'all', title: 'All' }, ...categories, ...own].map(({ key, title }) => (
          <Link
            key={key}
            ref={key === category ? bringIntoRow : undefined}
            to={browsingAddress(key, typed)}
            className={pillClass}
            aria-current={key === category}
          >
            {title}
          </Link>
        ))}
      </nav>
      <ShelfResults shelf={shelf} category={category} search={search} factsOf={factsOf} />
    </>
  );
}
