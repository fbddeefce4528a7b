import { Link, queryClient, useQuery } from '@brushwork/shared/platform';
import { Picture } from '@brushwork/shared/ui';
import { type ReactElement, useEffect } from 'react';
import { Loaded } from '../loading/loaded';
import styles from './recently-viewed.module.css';
import { listsKey, type Shelf } from './shelf';

interface RecentlyViewedProps {
  shelf: Shelf;
  /** The item on the page, which joins the list. */
  openId: number;
}

export function RecentlyViewed({ shelf, openId }: RecentlyViewedProps): ReactElement | null {
  const recent = useQuery({
    queryKey: [...listsKey(shelf), 'recent'],
    queryFn: async () => (await shelf.recent()).data,
  });

  useEffect(() => {
    async function record(): Promise<void> {
      await shelf.recordView(openId);
      const recentOnes = { queryKey: [...listsKey(shelf), 'recent'] };
      // A first load that is still under way may have missed this view.
      await queryClient.cancelQueries(recentOnes);
      await queryClient.invalidateQueries(recentOnes);
    }
    // A view that goes unrecorded is not worth interrupting the reader for.
    record().catch(() => undefined);
  }, [shelf, openId]);

  if (!recent.error && !recent.data?.some(({ id }) => id !== openId)) return null;
  return (
    <section className={styles.recent} aria-label="Recently viewed">
      <h2>Recently viewed</h2>
      <Loaded query={recent} name={`${shelf.model}s`}>
        {(items) => (
          <ul className={styles.row}>
            {items.map(({ id, title, image }) => (
              <li key={id}>
                <Link to={shelf.pathOf(id)} aria-current={id === openId}>
                  {image && (
                    <Picture src={image.url} alt="" loading="lazy" className={styles.picture} />
                  )}
                  {title}
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
