import { errorMessage, keepPreviousData, Link, useInfiniteQuery } from '@brushwork/shared/platform';
import { Alert, Button, buttonClass, EmptyState } from '@brushwork/shared/ui';
import { Heart, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Loaded } from '../loading/loaded';
import styles from './browsing.module.css';
import { FavoriteButton } from './favorite-button';
import { CardGrid, ItemCard } from './item-card';
import { listsKey, type Shelf, type ShelfItem, useIsParticipant } from './shelf';
import { browsingAddress } from './use-browsing';
import { useCardFocus } from './use-card-focus';

interface ShelfResultsProps<Item extends ShelfItem> {
  shelf: Shelf<Item>;
  category: string;
  search: string;
  factsOf: (item: Item) => ReactNode;
}

export function ShelfResults<Item extends ShelfItem>({
  shelf,
  category,
  search,
  factsOf,
}: ShelfResultsProps<Item>): ReactElement {
  const isParticipant = useIsParticipant();
  const noun = shelf.model.toLowerCase();
  const results = useInfiniteQuery({
    queryKey: [...listsKey(shelf), 'found', category, search],
    queryFn: ({ pageParam: page }) => shelf.find({ category, search, page }),
    initialPageParam: 1,
    getNextPageParam: ({ meta }) => (meta.links.next ? meta.page + 1 : undefined),
    placeholderData: keepPreviousData,
    select: ({ pages }) => ({
      // An item added between two requests shifts the pages, so one may arrive twice.
      items: [...new Map(pages.flatMap(({ data }) => data).map((one) => [one.id, one])).values()],
      total: pages[0]?.meta.total_records ?? 0,
    }),
  });

  const shown = results.data?.items.length ?? 0;
  const { list, focusCard } = useCardFocus(shown);

  async function showMore(): Promise<void> {
    const { isError } = await results.fetchNextPage();
    if (!isError) focusCard(shown);
  }

  return (
    <Loaded query={results} name={`${shelf.model}s`}>
      {({ items, total }) => (
        <div {...list} className={styles.results} aria-busy={results.isPlaceholderData}>
          <p role="status" className={styles.count}>
            {total} {total === 1 ? noun : `${noun}s`}
          </p>
          {total === 0 ? (
            <NoResults noun={noun} isFavorites={category === 'favorites' && !search} />
          ) : (
            <CardGrid label={`${shelf.model}s`} items={items}>
              {(item) => (
                <ItemCard
                  item={item}
                  heading="h2"
                  to={shelf.pathOf(item.id)}
                  facts={factsOf(item)}
                  action={isParticipant && <FavoriteButton shelf={shelf} item={item} isOnCard />}
                />
              )}
            </CardGrid>
          )}
          {results.isFetchNextPageError && (
            <Alert kind="error">{errorMessage(results.error)}</Alert>
          )}
          {results.hasNextPage && (
            <Button variant="secondary" busy={results.isFetchingNextPage} onClick={showMore}>
              {results.isFetchNextPageError ? 'Retry' : 'Show more'}
            </Button>
          )}
        </div>
      )}
    </Loaded>
  );
}

function NoResults({ noun, isFavorites }: { noun: string; isFavorites: boolean }): ReactElement {
  const showAll = (
    <Link to={browsingAddress('all', '')} className={buttonClass('secondary')}>
      Show all {noun}s
    </Link>
  );
  return isFavorites ? (
    <EmptyState icon={<Heart />} title="No favorites yet" action={showAll}>
      Press the heart on a {noun} to keep it here.
    </EmptyState>
  ) : (
    <EmptyState icon={<SearchX />} title={`No ${noun}s match`} action={showAll}>
      Try fewer words, or another category.
    </EmptyState>
  );
}
