import type { WallSort } from '@brushwork/contracts/wall';
import { lt, max, type SQL, sql } from 'drizzle-orm';
import { now } from '../platform/clock';
import { db } from '../platform/database/database';
import { postLikes, posts, rankChanges } from './tables';

// Likes and comments move posts while someone is paging through them. So each change is numbered,
// a first page notes the latest number, and its later pages undo the changes that came after it.

const KEPT_MS = 24 * 60 * 60_000;

type CountedSort = Exclude<WallSort, 'newest'>;

export async function noteChange(postId: number, sort: CountedSort, change: 1 | -1): Promise<void> {
  await db().insert(rankChanges).values({ post_id: postId, sort, change });
}

export async function latestChange(): Promise<number> {
  const [latest] = await db()
    .select({ id: max(rankChanges.id) })
    .from(rankChanges);
  return latest?.id ?? 0;
}

/** How many likes or comments each post had, just after the change with this number. */
export function rankAsOf(sort: CountedSort, changeId: number): SQL<number> {
  const present =
    sort === 'popular'
      ? sql`select count(*) from ${postLikes} where ${postLikes.post_id} = ${posts.id}`
      : sql`select count(*) from ${posts} replies where replies.parent_post_id = ${posts.id}`;
  const since = sql`
    select coalesce(sum(${rankChanges.change}), 0) from ${rankChanges}
    where ${rankChanges.post_id} = ${posts.id} and ${rankChanges.sort} = ${sort}
      and ${rankChanges.id} > ${changeId}`;
  return sql<number>`((${present}) - (${since}))::integer`;
}

export async function forgetOldChanges(): Promise<void> {
  const cutOff = new Date(now().getTime() - KEPT_MS);
  await db().delete(rankChanges).where(lt(rankChanges.created_at, cutOff));
}
