import type { UserChanges } from '@brushwork/contracts/api/profiles';
import type { User } from '@brushwork/contracts/api/users';
import { queryClient, refreshSession } from '@brushwork/shared/platform';
import { api } from '../../accounts/api';

/** A name, photo or zone shows on any remote's screens, so all that is cached is now stale. */
export async function showEverywhere(): Promise<void> {
  await queryClient.invalidateQueries({ refetchType: 'none' });
  await refreshSession();
}

export async function saveUser({ id }: User, body: UserChanges): Promise<void> {
  await api('PUT /api/users/{id}', { params: { id }, body });
  await showEverywhere();
}
