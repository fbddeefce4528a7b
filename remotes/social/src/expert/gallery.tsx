import type { ExpertPromotion } from '@brushwork/contracts/api/experts';
import { errorMessage, Link, useInfiniteQuery, useSearchParams } from '@brushwork/shared/platform';
import { Button, EmptyState, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { Images } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api';
import styles from './expert.module.css';
import { FramedWork, GALLERY_KEY, titleOf } from './framed-work';
import { WorkDialog } from './work-dialog';

export function Gallery({ promotion }: { promotion: ExpertPromotion }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const openId = Number(search.get('work'));
  const params = { promotion_id: promotion.id };
  const { data, error, isFetching, hasNextPage, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey: [...GALLERY_KEY, promotion.id],
    queryFn: ({ pageParam: page }) =>
      api('GET /api/promotions/{promotion_id}/galleries', { params, query: { page } }),
    initialPageParam: 1,
    getNextPageParam: ({ meta }) => (meta.links.next ? meta.page + 1 : undefined),
  });
  // A work posted between two requests shifts the pages, so one may arrive twice.
  const works = new Map(data?.pages.flatMap((page) => page.data).map((work) => [work.id, work]));

  return (
    <>
      {!data && !error && <LoadingState />}
      {data && works.size === 0 && (
        <EmptyState icon={<Images />} title="No paintings yet">
          They hang here as people finish and post them.
        </EmptyState>
      )}
      {works.size > 0 && (
        <ul aria-label="Paintings" className={styles.works}>
          {[...works.values()].map((work) => (
            <li key={work.id}>
              <Link to={`?work=${work.id}`} preventScrollReset className={styles.work}>
                <span className={styles.space}>
                  <FramedWork work={work} image={work.is_flagged ? null : work.thumbnail} alt="" />
                </span>
                <strong>{work.is_flagged ? 'Reported' : titleOf(work)}</strong>
                <small>{work.is_flagged ? 'Flagged User' : work.user.profile.full_name}</small>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {error && <ErrorState message={errorMessage(error)} onRetry={refetch} />}
      {hasNextPage && (
        <Button variant="secondary" busy={isFetching} onClick={() => fetchNextPage()}>
          Show more
        </Button>
      )}
      {openId > 0 && (
        <WorkDialog
          key={openId}
          promotion={promotion}
          id={openId}
          onClose={() => setSearch({}, { replace: true, preventScrollReset: true })}
        />
      )}
    </>
  );
}
