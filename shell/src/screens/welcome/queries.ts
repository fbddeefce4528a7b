import type { ContentItem, ContentRoutes } from '@brushwork/contracts/api/content';
import { createApi } from '@brushwork/shared/platform';
import type { UseQueryOptions } from '@tanstack/react-query';

const api = createApi<ContentRoutes>();

/** Null on a host with no promotion, and when the promotion has no welcome of its own. */
export function welcomeQuery(promotionId: number | undefined): UseQueryOptions<ContentItem | null> {
  return {
    queryKey: ['shell', 'welcome', promotionId],
    queryFn: async ({ signal }) => {
      if (promotionId === undefined) return null;
      const { data } = await api('GET /api/promotions/{promotion_id}/custom_content', {
        params: { promotion_id: promotionId },
        query: { category: 'welcome', key: 'welcome' },
        signal,
      });
      return data[0] ?? null;
    },
  };
}
