import type { Promotion, PromotionRoutes } from '@brushwork/contracts/api/promotions';
import { createApi, useQuery } from '@brushwork/shared/platform';
import { createContext, use } from 'react';
import type { Loading } from './loaded';

const api = createApi<PromotionRoutes>();

export const ManagedPromotion = createContext<Promotion | null>(null);

/** The promotion that a screen is about, under `/promotion/{id}` or on the dashboard. */
export function useManagedPromotion(): Promotion {
  const promotion = use(ManagedPromotion);
  if (!promotion) throw new Error('This screen needs a promotion around it.');
  return promotion;
}

export function usePromotionQuery(id: number): Loading<Promotion> {
  return useQuery({
    queryKey: ['admin', 'promotion', id],
    queryFn: async () => (await api('GET /api/promotions/{id}', { params: { id } })).data,
  });
}
