import type {
  ActivityEditingRoutes,
  EditableCategory,
} from '@brushwork/contracts/api/activity-editing';
import { ACTIVITY_LIMITS } from '@brushwork/contracts/program';
import { createApi, useQuery } from '@brushwork/shared/platform';
import type { Loading } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';

export const api = createApi<ActivityEditingRoutes>();

export const WEEKS = Array.from({ length: ACTIVITY_LIMITS.lastWeek }, (_, index) => index + 1);

export function useCategories(): Loading<EditableCategory[]> {
  const params = { promotion_id: useManagedPromotion().id };
  return useQuery({
    queryKey: ['admin', 'activity categories', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/activity_catalogue/categories', { params }))
        .data,
  });
}
