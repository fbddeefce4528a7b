import type { Feed, FeedQuery } from '@brushwork/contracts/api/wall';
import { WALL_LIMITS } from '@brushwork/contracts/wall';
import { and, count, desc, eq, type SQL, sql } from 'drizzle-orm';
import { friendIdsOf } from '../friends/friends';
import { db, onlyRow } from '../platform/database/database';
import { users } from '../users/tables';
import { type Cursor, readCursor, writeCursor } from './cursor';
import { matchesQuery } from './filters';
import { requireWallable, selectPosts } from './find-post';
import { presentPosts } from './present';
import { latestChange, rankAsOf } from './ranking';
import { type Reader, seesFriendsOnly } from './reader';
import { posts } from './tables';
import { isListedFor } from './visibility';

function isAfter(cursor: Cursor, rank: SQL | undefined): SQL {
  const position = sql`${posts.created_at}, ${posts.id}`;
  const last = sql`${cursor.createdAt.toISOString()}::timestamptz, ${cursor.id}::integer`;
  return rank
    ? sql`(${rank}, ${position}) < (${cursor.rank}::integer, ${last})`
    : sql`(${position}) < (${last})`;
}

async function countPosts(reader: Reader, condition: SQL | undefined): Promise<number> {
  const rows = await db()
    .select({ total: count() })
    .from(posts)
    .innerJoin(users, eq(users.id, posts.user_id))
    .where(and(condition, isListedFor(reader)));
  return onlyRow(rows).total;
}

async function needsFriends(reader: Reader): Promise<boolean> {
  return seesFriendsOnly(reader) && (await friendIdsOf(reader.user.id)).length === 0;
}

/** One page, newest first within the chosen order, in a fixed number of queries. */
export async function readFeed(reader: Reader, query: FeedQuery): Promise<Feed> {
  const { wallable_type, wallable_id } = await requireWallable(reader, query);
  const condition = and(
    eq(posts.wallable_type, wallable_type),
    eq(posts.wallable_id, wallable_id),
    query.id ? eq(posts.id, query.id) : undefined,
    await matchesQuery(reader, query),
  );

  const { sort } = query;
  const cursor = query.cursor ? readCursor(query.cursor) : undefined;
  const changeId = sort === 'newest' ? 0 : (cursor?.changeId ?? (await latestChange()));
  const rank = sort === 'newest' ? undefined : rankAsOf(sort, changeId);
  const size = query.page_size || WALL_LIMITS.maxPageSize;

  const rows = await selectPosts(reader, and(condition, cursor && isAfter(cursor, rank)), rank)
    .orderBy(...(rank ? [desc(rank)] : []), desc(posts.created_at), desc(posts.id))
    .limit(size + 1);
  const last = rows.length > size ? rows[size - 1] : undefined;

  return {
    data: await presentPosts(reader, rows.slice(0, size)),
    meta: {
      total_records: await countPosts(reader, condition),
      next_cursor: last
        ? writeCursor({
            changeId,
            rank: last.rank,
            createdAt: last.post.created_at,
            id: last.post.id,
          })
        : null,
      needs_friends: wallable_type === 'Promotion' && (await needsFriends(reader)),
    },
  };
}
