import { and, eq, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { blocks } from './tables';

/**
 * Holds where the user in a column has neither blocked a user nor been blocked by them. It holds
 * for a null too. The user may be a placeholder or another column.
 */
export function notBlockedWith(userId: number | SQLWrapper, column: SQLWrapper): SQL {
  return sql`not exists (select from ${blocks} b
    where (b.blocker_id = ${userId} and b.blocked_id = ${column})
      or (b.blocked_id = ${userId} and b.blocker_id = ${column}))`;
}

export const blockOf = (blockerId: number, blockedId: number): SQL | undefined =>
  and(eq(blocks.blocker_id, blockerId), eq(blocks.blocked_id, blockedId));

/** Whether either has blocked the other. */
export async function isBlockedBetween(a: number, b: number): Promise<boolean> {
  return (await db().$count(blocks, or(blockOf(a, b), blockOf(b, a)))) > 0;
}

/** Makes two people's requests and blocks take turns, even before there is a row to lock. */
export async function lockPair(a: number, b: number): Promise<void> {
  await db().execute(
    sql`select pg_advisory_xact_lock(${Math.min(a, b)}::int, ${Math.max(a, b)}::int)`,
  );
}
