import type {
  CompetitionEditingRoutes,
  EditableCompetition,
} from '@brushwork/contracts/api/competition-editing';
import { createApi, useParams, useQuery } from '@brushwork/shared/platform';
import type { Loading } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';

export const api = createApi<CompetitionEditingRoutes>();

export function useCompetitions(): Loading<EditableCompetition[]> {
  const params = { promotion_id: useManagedPromotion().id };
  return useQuery({
    queryKey: ['admin', 'competition editor', 'list', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/competitions', { params })).data,
  });
}

/** The one that the address names. */
export function useOpenCompetition(): Loading<EditableCompetition> {
  const params = { promotion_id: useManagedPromotion().id, id: Number(useParams().competitionId) };
  return useQuery({
    queryKey: ['admin', 'competition editor', params],
    // The form must not start from a copy left over from an earlier visit.
    gcTime: 0,
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/competitions/{id}', { params })).data,
  });
}
