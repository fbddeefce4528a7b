import { now } from '../platform/clock';
import { transaction } from '../platform/database/database';
import { conflict, forbidden, invalid, type Refusal } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import type { PromotionRecord } from '../promotions/queries';
import { promotionOf, spendAccountMail } from '../users/account-mail';
import { holderOf, redeemToken, withdrawTokens } from '../users/account-tokens';
import { normaliseEmail } from '../users/create';
import { passwordMatches } from '../users/passwords';
import type { UserRecord } from '../users/tables';
import { lockUser, updateUser } from '../users/update';
import { requireUsableEmail } from './addresses';
import { emailVerified } from './events';
import { mailVerification } from './mail';

/** By account as well as by address, or one account could write to any number of people. */
const LINKS_PER_ACCOUNT: RateLimit = {
  name: 'verification',
  max: 10,
  windowMinutes: 60,
  message: 'You have asked for a lot of emails.',
};

const deadLink = (): Refusal => invalid('This link has expired or has already been used.', 'token');

function awaitsRole({ role, email }: UserRecord, promotion: PromotionRecord | null): boolean {
  return role === 'User' && (promotion?.coordinators.map(normaliseEmail).includes(email) ?? false);
}

/** Records that a user's address is theirs, and gives them all that waited for it. */
export function confirmEmail(userId: number): Promise<void> {
  return transaction(async () => {
    const before = await lockUser(userId);
    if (before.email_verified_at) return;
    const promotion = await promotionOf(before);
    const user = await updateUser(userId, {
      email_verified_at: now(),
      role: awaitsRole(before, promotion) ? 'Coordinator' : before.role,
      ...(before.awaits_verification && {
        awaits_verification: false,
        awaited_opt_in: null,
        opted_in_individual_leaderboard: before.awaited_opt_in ?? false,
      }),
    });
    if (promotion) await emailVerified.emit({ user, promotion });
  });
}

/**
 * Anyone can register with a future coordinator's address. If the real one's click were enough, it
 * would give the role to the impostor. So that link also needs the account's session or password.
 */
export async function verifyEmail(
  { token, password }: { token: string; password?: string },
  callerId: number | undefined,
): Promise<string> {
  const holder = await holderOf('verify', token);
  if (!holder) throw deadLink();
  if (holder.id !== callerId && awaitsRole(holder, await promotionOf(holder))) {
    if (!password) throw invalid('Password required.', 'password');
    await spend(LINKS_PER_ACCOUNT, `password:${holder.id}`);
    if (!(await passwordMatches(password, holder.password_hash))) {
      throw invalid('Password is incorrect.', 'password');
    }
  }
  await transaction(async () => {
    if (!(await redeemToken('verify', token))) throw deadLink();
    await confirmEmail(holder.id);
  });
  return holder.email;
}

/** Gives a user a new address, which is not theirs until they verify it. Call it in a transaction. */
export async function moveAddress(user: UserRecord, email: string): Promise<UserRecord> {
  await requireUsableEmail(email, await promotionOf(user));
  const moved = await updateUser(user.id, { email, email_verified_at: null });
  await withdrawTokens('verify', user.id);
  await withdrawTokens('reset', user.id);
  await mailVerification(moved);
  return moved;
}

/** Sends the link again, to a corrected address if someone who is still waiting gives one. */
export function resendVerification(
  userId: number,
  corrected: string | undefined,
  ip: string,
): Promise<void> {
  return transaction(async () => {
    const user = await lockUser(userId);
    if (user.email_verified_at) throw conflict('Your email address is already confirmed.');
    const email = corrected ?? user.email;
    if (email !== user.email && !user.awaits_verification) {
      throw forbidden('Change your address in Settings.');
    }
    await spend(LINKS_PER_ACCOUNT, user.id);
    await spendAccountMail(await promotionOf(user), email, ip);
    if (email === user.email) await mailVerification(user);
    else await moveAddress(user, email);
  });
}
