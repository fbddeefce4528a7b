import type { Person } from '@brushwork/contracts/api/users';
import { WALL_LIMITS } from '@brushwork/contracts/wall';
import { and, eq, lte, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { gathered } from '../platform/database/gathered';
import { statement, unseen } from '../platform/database/statement';
import { personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { type PostRow, withAuthors } from './find-post';
import type { Reader } from './reader';
import { readerQuery } from './reader-query';
import { postLikes, posts, postTags } from './tables';
import { isListedFor, isNotBlocked } from './visibility';

// Each of these reads what belongs to a whole page of posts at once.

/** By the id of their post. */
type ByPost<Item> = Map<number, Item[]>;

function byPost<Row, Item>(
  rows: Row[],
  postIdOf: (row: Row) => number,
  itemOf: (row: Row) => Item,
): ByPost<Item> {
  const groups: ByPost<Item> = new Map();
  for (const row of rows) {
    const group = groups.get(postIdOf(row)) ?? [];
    group.push(itemOf(row));
    groups.set(postIdOf(row), group);
  }
  return groups;
}

const isOnPage = (postId: SQLWrapper): SQL => sql`${postId} = any(${unseen('ids', 'int[]')})`;

const selectComments = readerQuery('select_comments', (reader) => {
  const siblings = sql`partition by ${posts.parent_post_id}`;
  const numbered = db()
    .select({
      id: posts.id,
      total: sql<number>`count(*) over (${siblings})`.as('total'),
      place: sql<number>`row_number() over (
        ${siblings} order by ${posts.created_at} desc, ${posts.id} desc)`.as('place'),
    })
    .from(posts)
    .leftJoin(users, eq(users.id, posts.user_id))
    .where(and(isOnPage(posts.parent_post_id), isListedFor(reader)))
    .as('numbered');
  return withAuthors(reader, sql<number>`${numbered.total}`)
    .innerJoin(numbered, eq(numbered.id, posts.id))
    .where(lte(numbered.place, WALL_LIMITS.commentsWithPost))
    .orderBy(posts.created_at, posts.id);
});

/** The newest comments on each post, oldest first. Their tally is how many the post has in all. */
export async function commentsOn(reader: Reader, ids: number[]): Promise<ByPost<PostRow>> {
  const rows = ids.length > 0 ? await selectComments(reader, { ids }) : [];
  return byPost(
    rows,
    ({ post }) => post.wallable_id,
    (row) => row,
  );
}

export interface Liker {
  user: Person;
  /** How many like the post in all. */
  total: number;
}

const selectLikers = readerQuery('select_likers', (reader) => {
  const { post_id, user_id, created_at } = postLikes;
  const numbered = db()
    .select({
      post_id,
      user_id,
      total: sql<number>`count(*) over (partition by ${post_id})`.as('total'),
      place: sql<number>`row_number() over (partition by ${post_id}
        order by ${user_id} = ${reader.user.id} desc, ${created_at} desc, ${user_id})`.as('place'),
    })
    .from(postLikes)
    .where(and(isOnPage(post_id), isNotBlocked(reader, user_id)))
    .as('numbered');
  return db()
    .select({ postId: numbered.post_id, total: numbered.total, person: personColumns })
    .from(numbered)
    .innerJoin(users, eq(users.id, numbered.user_id))
    .where(lte(numbered.place, WALL_LIMITS.likersWithPost))
    .orderBy(numbered.place);
});

const selectOwnLikes = statement<{ post_id: number; user_id: number }>(
  'select_own_likes',
  sql`select post_id, user_id from ${postLikes}
    where ${isOnPage(postLikes.post_id)} and user_id = any(${unseen('user_ids', 'int[]')})`,
);

interface Ask {
  userId: number;
  ids: number[];
}

const ownLikesBeside = gathered(
  (asks: [Ask, ...Ask[]]) =>
    selectOwnLikes({ ids: asks[0].ids, user_ids: asks.map(({ userId }) => userId) }),
  ({ ids }) => String(ids),
);

/** The common view knows no reader, and so has not put them first. */
async function putReaderFirst(
  { user }: Reader,
  likers: ByPost<Liker>,
  ids: number[],
): Promise<void> {
  for (const { post_id, user_id } of await ownLikesBeside({ userId: user.id, ids })) {
    const latest = likers.get(post_id);
    if (user_id !== user.id || !latest?.[0]) continue;
    const own = { user: presentPerson(user), total: latest[0].total };
    const others = latest.filter((liker) => liker.user.id !== user.id);
    likers.set(post_id, [own, ...others].slice(0, WALL_LIMITS.likersWithPost));
  }
}

/** The latest few who like each post, with the reader first. */
export async function likersOf(reader: Reader, ids: number[]): Promise<ByPost<Liker>> {
  const rows = ids.length > 0 ? await selectLikers(reader, { ids }) : [];
  const likers = byPost(
    rows,
    ({ postId }) => postId,
    ({ person, total }) => ({ user: presentPerson(person), total }),
  );
  if (reader.commonView && likers.size > 0) await putReaderFirst(reader, likers, ids);
  return likers;
}

const selectTagged = readerQuery('select_tagged', (reader) =>
  db()
    .select({ postId: postTags.post_id, person: personColumns })
    .from(postTags)
    .innerJoin(users, eq(users.id, postTags.user_id))
    .where(and(isOnPage(postTags.post_id), isNotBlocked(reader, postTags.user_id)))
    .orderBy(users.first_name, users.last_name, users.id),
);

export async function taggedIn(reader: Reader, ids: number[]): Promise<ByPost<Person>> {
  const rows = ids.length > 0 ? await selectTagged(reader, { ids }) : [];
  return byPost(
    rows,
    ({ postId }) => postId,
    ({ person }) => presentPerson(person),
  );
}
