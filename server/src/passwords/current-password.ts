import { invalid } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { passwordMatches } from '../users/passwords';
import type { UserRecord } from '../users/tables';

/** Stops someone at an unattended computer from guessing the current password. */
const CREDENTIAL_CHANGES: RateLimit = {
  name: 'credentials',
  max: 10,
  windowMinutes: 15,
  message: 'Too many attempts.',
};

/** Call it outside a transaction, or a refusal would undo its own count. */
export async function requireCurrentPassword(
  user: UserRecord,
  typed: string | undefined,
): Promise<void> {
  if (!typed) throw invalid('Current password required.', 'current_password');
  await spend(CREDENTIAL_CHANGES, user.id);
  if (!(await passwordMatches(typed, user.password_hash))) {
    throw invalid('Current password is incorrect.', 'current_password');
  }
}
