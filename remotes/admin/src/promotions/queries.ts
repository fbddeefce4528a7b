import type { ContentRoutes } from '@brushwork/contracts/api/content';
import type { PromotionListRoutes, PromotionRow } from '@brushwork/contracts/api/promotion-list';
import type {
  PromotionChangesInput,
  PromotionSettings,
  PromotionSetupRoutes,
} from '@brushwork/contracts/api/promotion-setup';
import type { VideoRoutes } from '@brushwork/contracts/api/videos';
import { createApi, useQuery } from '@brushwork/shared/platform';
import type { Loading } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';

export const api = createApi<
  ContentRoutes & PromotionListRoutes & PromotionSetupRoutes & VideoRoutes
>();

export function useSettings(): Loading<PromotionSettings> {
  const { id } = useManagedPromotion();
  return useQuery({
    queryKey: ['admin', 'promotion', id, 'settings'],
    queryFn: async () => (await api('GET /api/promotions/{id}/settings', { params: { id } })).data,
  });
}

export function saveSettings(
  { id }: { id: number },
  body: PromotionChangesInput,
): Promise<{ data: PromotionSettings }> {
  return api('PUT /api/promotions/{id}', { params: { id }, body });
}

export async function allParents(): Promise<PromotionRow[]> {
  return (await api('GET /api/promotions', { query: { is_parent: true, page_size: 0 } })).data;
}
