import { and, eq, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { friendships } from './tables';

/** Holds where the user in a column is a friend of a user, who may be a placeholder. */
export function isFriendOf(userId: number | SQLWrapper, column: SQLWrapper): SQL {
  return sql`${column} in (
    select f.friendee_id from ${friendships} f where f.friender_id = ${userId} and f.status = 'A'
    union all
    select f.friender_id from ${friendships} f where f.friendee_id = ${userId} and f.status = 'A')`;
}

/** A condition on `friendships`: the user is on either side. */
export function involves(userId: number | SQLWrapper): SQL | undefined {
  return or(eq(friendships.friender_id, userId), eq(friendships.friendee_id, userId));
}

/** A condition on `friendships`: the one row of two different people. */
export function isBetween(a: number, b: number | SQLWrapper): SQL | undefined {
  return and(involves(a), involves(b));
}

/** A block ends a friendship, so these never include someone who is blocked. */
export async function friendIdsOf(userId: number): Promise<number[]> {
  const rows = await db()
    .select({ from: friendships.friender_id, to: friendships.friendee_id })
    .from(friendships)
    .where(and(involves(userId), eq(friendships.status, 'A')));
  return rows.flatMap(({ from, to }) => (from === userId ? (to ?? []) : from));
}
