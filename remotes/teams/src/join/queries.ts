import type { TeamInvite } from '@brushwork/contracts/api/teams';
import { useQuery, useUser } from '@brushwork/shared/platform';
import { api } from '../api';
import { live } from '../loading/live';

/** The user's unanswered invitations and requests. */
export function useOwnInvites(): ReturnType<typeof useQuery<TeamInvite[]>> {
  const params = { user_id: useUser().id };
  return useQuery({
    ...live('own-invites'),
    queryFn: async () => (await api('GET /api/users/{user_id}/team_invites', { params })).data,
  });
}
