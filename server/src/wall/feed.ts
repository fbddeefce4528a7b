import type { Feed, FeedQuery } from '@brushwork/contracts/api/wall';
import { WALL_LIMITS, type Wallable } from '@brushwork/contracts/wall';
import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import { friendIdsOf } from '../friends/friends';
import { db } from '../platform/database/database';
import { users } from '../users/tables';
import { withCommonView } from './common-view';
import { countPosts, countWall } from './count-posts';
import { type Cursor, readCursor, writeCursor } from './cursor';
import { matchesQuery } from './filters';
import { type PostRow, requireWallable, withAuthors } from './find-post';
import { presentPosts } from './present';
import { latestChange, rankAsOf } from './ranking';
import type { Reader, Viewpoint } from './reader';
import { readerQuery } from './reader-query';
import { posts } from './tables';
import { isListedFor } from './visibility';

const { placeholder } = sql;

const position = sql`${posts.created_at}, ${posts.id}`;
const lastPosition = sql`${placeholder('last_at')}::timestamptz, ${placeholder('last_id')}::integer`;
const NEWEST_FIRST = [desc(posts.created_at), desc(posts.id)];

const isOn = (wallable: Record<keyof Wallable, unknown>): SQL =>
  sql`${posts.wallable_type} = ${wallable.wallable_type} and ${posts.wallable_id} = ${wallable.wallable_id}`;

/** Picks the page's posts first, so that only those are joined, whatever the planner expects. */
function selectListed(reader: Viewpoint, condition: SQL | undefined, rank?: SQL<number>) {
  const page = db()
    .select({ id: posts.id, rank: (rank ?? sql<number>`0`).as('rank') })
    .from(posts)
    .leftJoin(users, eq(users.id, posts.user_id))
    .where(and(condition, isListedFor(reader)))
    .orderBy(...(rank ? [sql`rank desc`] : []), ...NEWEST_FIRST)
    .limit(placeholder('limit'))
    .as('page');
  return withAuthors(reader, sql<number>`${page.rank}`)
    .innerJoin(page, eq(page.id, posts.id))
    .orderBy(desc(page.rank), ...NEWEST_FIRST);
}

const isOlder = sql`(${position}) < (${lastPosition})`;

/** The page that is asked for most: no filter, no search, and the newest first. */
const selectPlainPage = readerQuery('select_wall_page', (reader) => {
  const wallable = {
    wallable_type: placeholder('wallable_type'),
    wallable_id: placeholder('wallable_id'),
  };
  return selectListed(reader, and(isOn(wallable), isOlder));
});

interface Page {
  wallable: Wallable;
  narrowing: SQL | undefined;
  rank: SQL<number> | undefined;
  cursor: Cursor | undefined;
  limit: number;
}

function selectPage(reader: Reader, page: Page): Promise<PostRow[]> {
  const { wallable, narrowing, rank, cursor, limit } = page;
  const values = {
    limit,
    last_at: cursor?.createdAt.toISOString() ?? 'infinity',
    last_id: cursor?.id ?? 0,
  };
  if (!narrowing && !rank) return selectPlainPage(reader, { ...values, ...wallable });

  const isAfter = rank
    ? cursor && sql`(${rank}, ${position}) < (${cursor.rank}::integer, ${lastPosition})`
    : isOlder;
  return selectListed(reader, and(isOn(wallable), narrowing, isAfter), rank).execute(values);
}

async function needsFriends(reader: Reader): Promise<boolean> {
  return reader.isFriendsOnly && (await friendIdsOf(reader.user.id)).length === 0;
}

/** One page, newest first within the chosen order, in a fixed number of queries. */
export async function readFeed(asker: Reader, query: FeedQuery): Promise<Feed> {
  const wallable = await requireWallable(asker, query);
  const reader = await withCommonView(asker);
  const isWall = wallable.wallable_type === 'Promotion';
  const narrowing = and(
    query.id ? eq(posts.id, query.id) : undefined,
    await matchesQuery(reader, query),
  );

  const { sort } = query;
  const cursor = query.cursor ? readCursor(query.cursor) : undefined;
  const changeId = sort === 'newest' ? 0 : (cursor?.changeId ?? (await latestChange()));
  const rank = sort === 'newest' ? undefined : rankAsOf(sort, changeId);
  const size = query.page_size || WALL_LIMITS.maxPageSize;

  const rows = await selectPage(reader, { wallable, narrowing, rank, cursor, limit: size + 1 });
  const last = rows.length > size ? rows[size - 1] : undefined;

  return {
    data: await presentPosts(reader, rows.slice(0, size)),
    meta: {
      total_records: await (isWall && !narrowing
        ? countWall(reader)
        : countPosts(reader, and(isOn(wallable), narrowing))),
      next_cursor: last
        ? writeCursor({
            changeId,
            rank: last.tally,
            createdAt: last.post.created_at,
            id: last.post.id,
          })
        : null,
      needs_friends: isWall && (await needsFriends(reader)),
    },
  };
}
