import type { ContentItem, ContentRoutes } from '@brushwork/contracts/api/content';
import { createApi } from '@brushwork/shared/platform';
import type { UseQueryOptions } from '@tanstack/react-query';

const api = createApi<ContentRoutes>();

/** A category of the host's text, in order. */
export function contentQuery(category: string): UseQueryOptions<ContentItem[]> {
  return {
    queryKey: ['shell', 'content', category],
    queryFn: async ({ signal }) =>
      (await api('GET /api/custom_content', { query: { category }, signal })).data,
  };
}
