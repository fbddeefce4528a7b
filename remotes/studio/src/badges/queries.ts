import type { Badge, BadgeRoutes } from '@brushwork/contracts/api/badges';
import { bus, createApi, queryClient, usePromotion, useQuery } from '@brushwork/shared/platform';

const api = createApi<BadgeRoutes>();
const BADGES_KEY = ['studio', 'badges'];

export function useBadges(): ReturnType<typeof useQuery<Badge[]>> {
  const params = { promotion_id: usePromotion().id };
  return useQuery({
    queryKey: BADGES_KEY,
    queryFn: async () => (await api('GET /api/promotions/{promotion_id}/badges', { params })).data,
    // Progress is made in every remote, and only an award is announced.
    staleTime: 0,
  });
}

bus.subscribe('notification.received', ({ type }) => {
  if (type === 'badge') void queryClient.invalidateQueries({ queryKey: BADGES_KEY });
});
