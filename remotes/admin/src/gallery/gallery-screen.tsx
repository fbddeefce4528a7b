import type { DashboardRoutes } from '@brushwork/contracts/api/dashboard';
import { createApi, useInfiniteQuery, useUser } from '@brushwork/shared/platform';
import { Frame } from '@brushwork/shared/ui';
import { Download, Images } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { EmptyList } from '../kit/empty-list';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Note, Screen } from '../kit/screen';
import { ShowMore } from '../kit/table/show-more';
import styles from './gallery.module.css';

const api = createApi<DashboardRoutes>();

export function GalleryScreen(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const place = usePlace();
  const { email } = useUser();
  const query = useInfiniteQuery({
    queryKey: ['admin', 'gallery', params, place],
    queryFn: ({ pageParam: page }) =>
      api('GET /api/promotions/{promotion_id}/gallery', { params, query: { page, ...place } }),
    initialPageParam: 1,
    getNextPageParam: ({ meta }) => (meta.links.next ? meta.page + 1 : undefined),
    staleTime: 0,
  });
  const total = query.data?.pages.at(-1)?.meta.total_records ?? 0;

  return (
    <Screen
      title="Gallery Photos"
      lead={`The paintings that participants have posted. An export has them all at full size, and its link goes to ${email}.`}
      actions={
        <ActionButton
          label="Export the gallery"
          variant="primary"
          icon={<Download />}
          disabled={total === 0}
          write={() =>
            api('POST /api/promotions/{promotion_id}/gallery_export', { params, body: place })
          }
          success="Request submitted! We will send it to your email in the next few hours..."
          failure="The export could not be requested."
        />
      }
    >
      <Loaded
        query={query}
        failure="All images couldn't be loaded or found. Please contact Support."
      >
        {({ pages }) => {
          const photos = pages.flatMap(({ data }) => data);
          if (photos.length === 0)
            return <EmptyList title="Nobody has posted a painting yet" icon={<Images />} />;
          return (
            <>
              <ul className={styles.photos}>
                {photos.map(({ id, title, artist, image }) => (
                  <li key={id}>
                    <Frame className={styles.frame}>
                      <img src={image.url} alt="" loading="lazy" />
                    </Frame>
                    <strong>{title || 'Untitled'}</strong>
                    <Note>{artist}</Note>
                  </li>
                ))}
              </ul>
              <ShowMore query={query} shown={photos.length} total={total} />
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}
