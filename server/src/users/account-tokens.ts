import { and, eq, gt, lt, type SQL } from 'drizzle-orm';
import { now } from '../platform/clock';
import { db } from '../platform/database/database';
import { hashToken, randomToken } from '../platform/tokens';
import { accountTokens, type UserRecord, users } from './tables';

type Purpose = typeof accountTokens.$inferSelect.purpose;

const HOUR_MS = 3_600_000;
const LIFE_MS: Record<Purpose, number> = { reset: HOUR_MS, verify: 7 * 24 * HOUR_MS };

/** Earlier links go on working, since mail may arrive in any order. */
export async function issueToken(purpose: Purpose, user: UserRecord): Promise<string> {
  const token = randomToken();
  await db()
    .delete(accountTokens)
    .where(and(eq(accountTokens.user_id, user.id), lt(accountTokens.expires_at, now())));
  await db()
    .insert(accountTokens)
    .values({
      token_hash: hashToken(token),
      user_id: user.id,
      purpose,
      email: user.email,
      expires_at: new Date(now().getTime() + LIFE_MS[purpose]),
    });
  return token;
}

const isLive = (purpose: Purpose, token: string): SQL | undefined =>
  and(
    eq(accountTokens.token_hash, hashToken(token)),
    eq(accountTokens.purpose, purpose),
    gt(accountTokens.expires_at, now()),
  );

/** Whose link this is, if it still works. Looking does not use it up. */
export async function holderOf(purpose: Purpose, token: string): Promise<UserRecord | undefined> {
  const [row] = await db()
    .select({ user: users })
    .from(accountTokens)
    .innerJoin(
      users,
      and(eq(users.id, accountTokens.user_id), eq(users.email, accountTokens.email)),
    )
    .where(isLive(purpose, token));
  return row?.user;
}

export async function withdrawTokens(purpose: Purpose, userId: number): Promise<void> {
  await db()
    .delete(accountTokens)
    .where(and(eq(accountTokens.user_id, userId), eq(accountTokens.purpose, purpose)));
}

/**
 * Uses up a link and all its fellows, and returns their holder with the row locked. Of two requests
 * with one link, the second waits here and then finds nothing. Call it in a transaction.
 */
export async function redeemToken(
  purpose: Purpose,
  token: string,
): Promise<UserRecord | undefined> {
  const seen = await holderOf(purpose, token);
  if (!seen) return undefined;
  await db().select({ id: users.id }).from(users).where(eq(users.id, seen.id)).for('no key update');
  const holder = await holderOf(purpose, token);
  if (holder) await withdrawTokens(purpose, holder.id);
  return holder;
}
