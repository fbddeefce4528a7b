import type { ContentItem } from '@brushwork/contracts/api/content';
import { useQuery } from '@brushwork/shared/platform';
import { api } from '../api';
import type { Query } from './loaded';

/** Every item of some categories of the promotion's text, in order. */
export function useContent(...categories: string[]): Query<ContentItem[]> {
  return useQuery({
    queryKey: ['library', 'content', categories],
    async queryFn() {
      const lists = await Promise.all(
        categories.map((category) => api('GET /api/custom_content', { query: { category } })),
      );
      return lists.flatMap(({ data }) => data);
    },
  });
}

export function useContentItem(id: number): Query<ContentItem> {
  return useQuery({
    queryKey: ['library', 'content', id],
    queryFn: async () => (await api('GET /api/custom_content/{id}', { params: { id } })).data,
  });
}
