import { and, count, eq, gte, lt, type Placeholder, type SQL, sql } from 'drizzle-orm';
import { cached } from '../platform/cache';
import { now } from '../platform/clock';
import { db, onlyRow } from '../platform/database/database';
import { users } from '../users/tables';
import { isOrdinary, type Reader, type Viewpoint } from './reader';
import { readerQuery } from './reader-query';
import { posts } from './tables';
import { blockedWith, hasNoHiddenWork, isListedFor } from './visibility';

/** Longer than any transaction that writes a post. */
const SETTLED_MS = 60_000;

const countWhere = (condition: SQL | undefined) =>
  db()
    .select({ total: count() })
    .from(posts)
    .leftJoin(users, eq(users.id, posts.user_id))
    .where(condition);

export async function countPosts(reader: Reader, condition: SQL | undefined): Promise<number> {
  return onlyRow(await countWhere(and(condition, isListedFor(reader)))).total;
}

const isOnWall = (id: number | Placeholder): SQL | undefined =>
  and(
    eq(posts.promotion_id, id),
    sql`${posts.wallable_type} = 'Promotion'`,
    eq(posts.wallable_id, id),
    hasNoHiddenWork(),
  );

const settledPosts = cached('settled-posts', async (promotionId: number) => {
  const before = new Date(now().getTime() - SETTLED_MS);
  const rows = await countWhere(and(isOnWall(promotionId), lt(posts.created_at, before)));
  return { before: before.toISOString(), total: onlyRow(rows).total };
});

const selectCorrection = readerQuery('count_wall_correction', (reader: Viewpoint) => {
  const before = sql`${sql.placeholder('before')}::timestamptz`;
  const onWall = isOnWall(reader.promotion.id);
  const isBlocked = sql`${posts.user_id} = any(${blockedWith(reader)})`;
  // By author first: the planner takes the wall to be small, and would go through all of it.
  const blocked = sql`
    select count(*) from (select * from ${posts} where ${isBlocked} offset 0) posts
    where ${onWall} and ${lt(posts.created_at, before)}`;
  return db()
    .select({ total: sql`count(*) - (${blocked})`.mapWith(Number) })
    .from(posts)
    .where(and(onWall, gte(posts.created_at, before), sql`not ${isBlocked}`));
});

/**
 * The posts on a promotion's whole wall. Counting thousands for each page would cost more than the
 * page, so all but the last minute's are counted once for everybody, and corrected for the reader.
 */
export async function countWall(reader: Reader): Promise<number> {
  const { promotion } = reader;
  if (!isOrdinary(reader)) return countPosts(reader, isOnWall(promotion.id));
  const { before, total } = await settledPosts(promotion.id);
  return total + onlyRow(await selectCorrection(reader, { before })).total;
}
