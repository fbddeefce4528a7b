import type { Person } from '@brushwork/contracts/api/users';
import { WALL_LIMITS } from '@brushwork/contracts/wall';
import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import { notBlockedWith } from '../blocks/blocks';
import { db } from '../platform/database/database';
import { personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { type PostRow, selectPosts } from './find-post';
import type { Reader } from './reader';
import { postLikes, posts, postTags } from './tables';
import { isListedFor } from './visibility';

// Each of these reads what belongs to a whole page of posts at once.

interface Attached {
  postId: number;
}

/** The newest comments on each post, oldest first, and how many each post has in all. */
export async function commentsOn(
  reader: Reader,
  postIds: number[],
): Promise<(PostRow & Attached & { total: number })[]> {
  if (postIds.length === 0) return [];
  const siblings = sql`partition by ${posts.parent_post_id}`;
  const numbered = db()
    .select({
      id: posts.id,
      total: sql<number>`count(*) over (${siblings})`.as('total'),
      place: sql<number>`row_number() over (
        ${siblings} order by ${posts.created_at} desc, ${posts.id} desc)`.as('place'),
    })
    .from(posts)
    .innerJoin(users, eq(users.id, posts.user_id))
    .where(and(inArray(posts.parent_post_id, postIds), isListedFor(reader)))
    .as('numbered');
  const newest = await db()
    .select()
    .from(numbered)
    .where(lte(numbered.place, WALL_LIMITS.commentsWithPost));
  if (newest.length === 0) return [];

  const totals = new Map(newest.map(({ id, total }) => [id, total]));
  const rows = await selectPosts(reader, inArray(posts.id, [...totals.keys()])).orderBy(
    posts.created_at,
    posts.id,
  );
  return rows.map((row) => ({
    ...row,
    postId: row.post.wallable_id,
    total: totals.get(row.post.id) ?? 0,
  }));
}

export interface Liker extends Attached {
  user: Person;
  /** How many like the post in all. */
  total: number;
}

/** The latest few who like each post, with the reader first. */
export async function likersOf({ user }: Reader, postIds: number[]): Promise<Liker[]> {
  if (postIds.length === 0) return [];
  const { post_id, user_id, created_at } = postLikes;
  const numbered = db()
    .select({
      post_id,
      user_id,
      total: sql<number>`count(*) over (partition by ${post_id})`.as('total'),
      place: sql<number>`row_number() over (partition by ${post_id}
        order by ${user_id} = ${user.id} desc, ${created_at} desc, ${user_id})`.as('place'),
    })
    .from(postLikes)
    .where(and(inArray(post_id, postIds), notBlockedWith(user.id, user_id)))
    .as('numbered');
  const rows = await db()
    .select({ postId: numbered.post_id, total: numbered.total, person: personColumns })
    .from(numbered)
    .innerJoin(users, eq(users.id, numbered.user_id))
    .where(lte(numbered.place, WALL_LIMITS.likersWithPost))
    .orderBy(numbered.place);
  return rows.map(({ person, ...like }) => ({ ...like, user: presentPerson(person) }));
}

export async function taggedIn(
  { user }: Reader,
  postIds: number[],
): Promise<(Attached & { user: Person })[]> {
  if (postIds.length === 0) return [];
  const rows = await db()
    .select({ postId: postTags.post_id, person: personColumns })
    .from(postTags)
    .innerJoin(users, eq(users.id, postTags.user_id))
    .where(and(inArray(postTags.post_id, postIds), notBlockedWith(user.id, postTags.user_id)))
    .orderBy(users.first_name, users.last_name, users.id);
  return rows.map(({ postId, person }) => ({ postId, user: presentPerson(person) }));
}
