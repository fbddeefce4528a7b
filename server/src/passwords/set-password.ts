import { and, eq, ne } from 'drizzle-orm';
import { UNLOCKED } from '../sessions/lockouts';
import { endSessions } from '../sessions/sessions';
import { sessions } from '../sessions/tables';
import { refusePasswordsIn } from '../sso/policy';
import { mailAccount, promotionOf } from '../users/account-mail';
import { withdrawTokens } from '../users/account-tokens';
import type { UserRecord } from '../users/tables';
import { updateUser } from '../users/update';

/** Shuts out whoever knew the old password, and tells the owner. Call it in a transaction. */
export async function setPassword(
  userId: number,
  password_hash: string,
  keptSessionId = 0,
): Promise<UserRecord> {
  const user = await updateUser(userId, { password_hash, ...UNLOCKED });
  await refusePasswordsIn(await promotionOf(user));
  await withdrawTokens('reset', userId);
  await endSessions(and(eq(sessions.user_id, userId), ne(sessions.id, keptSessionId)));
  await mailAccount(user, {
    subject: 'Your password was changed',
    heading: 'Your password was changed',
    paragraphs: [
      `The password for ${user.email} has just been changed, and other devices were logged out.`,
      'If that was not you, choose "Forgot your password?" on the login page, and tell your coordinator.',
    ],
  });
  return user;
}
