import { eq, lt, sql } from 'drizzle-orm';
import { now } from './clock';
import { db, onlyRow } from './database/database';
import { Refusal } from './errors';
import { rateLimits } from './tables';
import { hashToken } from './tokens';

const MINUTE_MS = 60_000;

export interface RateLimit {
  name: string;
  max: number;
  windowMinutes: number;
  /** The refusal's first sentence. The second says when to try again. */
  message: string;
}

// Subjects may be addresses, which the table need not hold.
function keyOf(limit: RateLimit, subject: string | number): string {
  return `${limit.name}:${hashToken(String(subject))}`;
}

/**
 * Counts uses against a limit, and refuses with 429 past it. The count is in the database, so all
 * nodes share it; inside a transaction, a use that rolls back is not counted.
 */
export async function spend(limit: RateLimit, subject: string | number, uses = 1): Promise<void> {
  const time = now();
  const nextReset = new Date(time.getTime() + limit.windowMinutes * MINUTE_MS);
  const expired = lt(rateLimits.resets_at, time);
  const { count, resets_at } = onlyRow(
    await db()
      .insert(rateLimits)
      .values({ key: keyOf(limit, subject), count: uses, resets_at: nextReset })
      .onConflictDoUpdate({
        target: rateLimits.key,
        set: {
          count: sql`excluded.count + case when ${expired} then 0 else ${rateLimits.count} end`,
          resets_at: sql`case when ${expired} then excluded.resets_at else ${rateLimits.resets_at} end`,
        },
      })
      .returning(),
  );
  if (count <= limit.max) return;

  const minutes = Math.max(1, Math.ceil((resets_at.getTime() - time.getTime()) / MINUTE_MS));
  throw new Refusal(429, `${limit.message} Try again in ${describeWait(minutes)}.`, undefined, {
    'retry-after': String(minutes * 60),
  });
}

function describeWait(minutes: number): string {
  if (minutes > 90) return `${Math.ceil(minutes / 60)} hours`;
  return minutes === 1 ? 'a minute' : `${minutes} minutes`;
}

export async function forgive(limit: RateLimit, subject: string | number): Promise<void> {
  await db()
    .delete(rateLimits)
    .where(eq(rateLimits.key, keyOf(limit, subject)));
}

export async function deleteExpiredCounts(): Promise<void> {
  await db().delete(rateLimits).where(lt(rateLimits.resets_at, now()));
}
