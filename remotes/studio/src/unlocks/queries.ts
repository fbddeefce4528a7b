import type { WorkStyle } from '@brushwork/contracts/api/art-supplies';
import { refreshSession, useQuery } from '@brushwork/shared/platform';
import { api } from '../api';

export function useUnlockedStyles(week: number): ReturnType<typeof useQuery<WorkStyle[]>> {
  return useQuery({
    queryKey: ['studio', 'unlocked-styles', week],
    queryFn: async () => (await api('GET /api/styles')).data.filter(({ earned_on }) => earned_on),
  });
}

export function markSeen(kind: 'activities' | 'styles', week: number): void {
  api('PUT /api/unlocks/seen', { body: { kind, week } }).then(refreshSession, () => {
    // At worst the news is told again on the next visit.
  });
}
