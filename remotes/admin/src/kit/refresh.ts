import { queryClient } from '@brushwork/shared/platform';

/** Admin screens are visited one at a time, so after any write all their data is simply stale. */
export function refreshAdminData(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['admin'] });
}
