import type { ContentItem } from '@brushwork/contracts/api/content';
import { useQuery } from '@brushwork/shared/platform';
import { api } from '../api';

/** A category of the promotion's editable text. */
export function useContent(category: string): ReturnType<typeof useQuery<ContentItem[]>> {
  return useQuery({
    queryKey: ['studio', 'content', category],
    queryFn: async () => (await api('GET /api/custom_content', { query: { category } })).data,
  });
}
