import type { Team } from '@brushwork/contracts/api/teams';
import { useQuery } from '@brushwork/shared/platform';
import { api } from '../api';
import { live } from '../loading/live';

export function useTeam(id: number): ReturnType<typeof useQuery<Team>> {
  return useQuery({
    ...live('team', id),
    queryFn: async () => (await api('GET /api/teams/{id}', { params: { id } })).data,
  });
}
