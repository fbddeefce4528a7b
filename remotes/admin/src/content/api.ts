import type { ContentRoutes, EditableContent } from '@brushwork/contracts/api/content';
import type { ContentEditingRoutes } from '@brushwork/contracts/api/content-editing';
import type { CategoryKey } from '@brushwork/contracts/content-categories';
import { createApi, useQuery } from '@brushwork/shared/platform';
import type { Loading } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';

export const api = createApi<ContentRoutes & ContentEditingRoutes>();

export const LOAD_FAILURE = 'Custom Content could not be found';

/** A whole category, as reordering needs it. Its size is limited. */
export function useItems(category: CategoryKey): Loading<EditableContent[]> {
  const params = { promotion_id: useManagedPromotion().id };
  return useQuery({
    queryKey: ['admin', 'content', params, category],
    async queryFn() {
      const query = { category, hidden: 'true', page_size: 0 } as const;
      const { data } = await api('GET /api/promotions/{promotion_id}/custom_content', {
        params,
        query,
      });
      return data.filter((item) => 'revision' in item);
    },
  });
}
