import { Link } from '@brushwork/shared/platform';
import { Picture } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './cards.module.css';
import type { ShelfItem } from './shelf';

interface ItemCardProps {
  item: Pick<ShelfItem, 'title' | 'summary' | 'image'>;
  to: string;
  /** A short line under the summary. */
  facts?: ReactNode;
  /** A button for the picture's corner. */
  action?: ReactNode;
  /** A featured card is larger, and keeps its picture on top on a phone. */
  isFeatured?: boolean;
  heading?: 'h2' | 'h3';
}

export function ItemCard({
  item,
  to,
  facts,
  action,
  isFeatured,
  heading: Heading = 'h3',
}: ItemCardProps): ReactElement {
  return (
    <article className={clsx(styles.card, isFeatured && styles.featured)}>
      <div className={styles.picture}>
        {item.image && (
          <Picture src={item.image.url} alt="" loading={isFeatured ? 'eager' : 'lazy'} />
        )}
      </div>
      <div className={styles.words}>
        <Heading>
          <Link to={to}>{item.title}</Link>
        </Heading>
        <p>{item.summary}</p>
        {facts && <p className={styles.facts}>{facts}</p>}
      </div>
      {action}
    </article>
  );
}

interface CardGridProps<Item> {
  label: string;
  items: readonly Item[];
  /** Fewer and wider cards, for a short list. */
  isRoomy?: boolean;
  children: (item: Item) => ReactNode;
}

export function CardGrid<Item extends { id: number }>({
  label,
  items,
  isRoomy,
  children,
}: CardGridProps<Item>): ReactElement {
  return (
    <ul className={clsx(styles.grid, isRoomy && styles.roomy)} aria-label={label}>
      {items.map((item) => (
        <li key={item.id}>{children(item)}</li>
      ))}
    </ul>
  );
}
