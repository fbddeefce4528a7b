import { and, arrayContains, eq, isNotNull, lt, sql } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { Refusal } from '../platform/errors';
import { forgive, type RateLimit, spend } from '../platform/rate-limit';
import type { UserRecord } from '../users/tables';
import { hashRecoveryCode, stepOf } from './codes';
import { type SecondFactor, secondFactors } from './tables';

const message = 'Too many wrong codes.';

/** By account, on all hosts together. Neither the right password nor a reset forgives them. */
const GUESSES: RateLimit[] = [
  { name: 'second-factor', max: 5, windowMinutes: 15, message },
  { name: 'second-factor-day', max: 30, windowMinutes: 24 * 60, message },
];

const needsCode = (reason: string): Refusal => new Refusal(401, reason, { code: reason });

export async function forgiveGuesses(userId: number): Promise<void> {
  for (const limit of GUESSES) await forgive(limit, userId);
}

/** The factor that a user's sign-in asks for. A plain participant's, from a former role, rests. */
export async function activeFactor({ id, role }: UserRecord): Promise<SecondFactor | undefined> {
  if (role === 'User') return undefined;
  const isActive = and(eq(secondFactors.user_id, id), isNotNull(secondFactors.confirmed_at));
  return (await db().select().from(secondFactors).where(isActive))[0];
}

/** One statement both checks and uses a code, so of two requests with it only one succeeds. */
async function takeCode({ user_id, secret }: SecondFactor, code: string): Promise<boolean> {
  const { last_step, recovery_hashes } = secondFactors;
  const step = stepOf(secret, code);
  const hash = hashRecoveryCode(code);
  const [change, isUnused] = step
    ? [{ last_step: step }, lt(last_step, step)]
    : [
        { recovery_hashes: sql`array_remove(${recovery_hashes}, ${hash})` },
        arrayContains(recovery_hashes, [hash]),
      ];
  const taken = await db()
    .update(secondFactors)
    .set(change)
    .where(and(eq(secondFactors.user_id, user_id), isUnused))
    .returning({ user_id: secondFactors.user_id });
  return taken.length > 0;
}

/** The step between a right password and a session. */
export async function requireSecondFactor(
  user: UserRecord,
  code: string | undefined,
): Promise<void> {
  const factor = await activeFactor(user);
  if (!factor) return;
  if (!code) throw needsCode('Enter the code from your authenticator app.');
  for (const limit of GUESSES) await spend(limit, user.id);
  if (!(await takeCode(factor, code))) throw needsCode('That code is wrong, or was already used.');
  await forgiveGuesses(user.id);
}
