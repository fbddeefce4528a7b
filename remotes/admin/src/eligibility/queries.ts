import type { EligibilityRoutes, RosterSummary } from '@brushwork/contracts/api/eligibilities';
import type { EligibilityFileRoutes } from '@brushwork/contracts/api/eligibility-files';
import { createApi, useQuery } from '@brushwork/shared/platform';
import type { Loading } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';

export const api = createApi<EligibilityRoutes & EligibilityFileRoutes>();

export function useRosterSummary(): Loading<RosterSummary> {
  const params = { promotion_id: useManagedPromotion().id };
  return useQuery({
    queryKey: ['admin', 'roster', params.promotion_id, 'summary'],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/eligibilities/summary', { params })).data,
    staleTime: 0,
  });
}

export function useIdentifierLabel(): string {
  return useRosterSummary().data?.identifier_label ?? 'Identifier';
}
