import type { Wallable } from '@brushwork/contracts/wall';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { files } from '../files/tables';
import { follows } from '../follows/tables';
import type { Visitor } from '../http/visitor';
import { authorColumns, type Rights, rightsOver } from '../moderation/rights';
import { db } from '../platform/database/database';
import { invalid, notFound } from '../platform/errors';
import { listedRecipes } from '../recipes/catalogue';
import { releasedTips } from '../tips/tips';
import { personColumns } from '../users/present';
import { users } from '../users/tables';
import { isVisibleTo } from '../works/read-works';
import { works } from '../works/tables';
import { type Reader, readerAt, type Viewpoint } from './reader';
import { readerQuery } from './reader-query';
import { posts } from './tables';
import { isListedFor } from './visibility';

/** Posts with their authors, and a tally of the caller's choice. Drizzle infers the row's type. */
export const withAuthors = (reader: Viewpoint, tally: SQL<number>) =>
  db()
    .select({
      post: posts,
      author: { ...personColumns, ...authorColumns },
      photo: { width: files.width, height: files.height },
      followerId: follows.user_id,
      tally,
    })
    .from(posts)
    .innerJoin(users, eq(users.id, posts.user_id))
    .leftJoin(files, eq(files.id, posts.photo_file_id))
    .leftJoin(follows, and(eq(follows.user_id, reader.user.id), eq(follows.followee_id, users.id)));

export type PostRow = Awaited<ReturnType<typeof withAuthors>>[number];

export interface FoundPost extends PostRow {
  reader: Reader;
  rights: Rights;
}

/** Whether a reader may see the thing that posts or comments are written on. */
async function isOpenTo(reader: Reader, wallable: Wallable): Promise<boolean> {
  const id = wallable.wallable_id;
  switch (wallable.wallable_type) {
    case 'Promotion':
      return id === reader.promotion.id;
    case 'Post':
      return (await findPost(reader, id))?.rights.view ?? false;
    case 'Work':
      return (await db().$count(works, and(eq(works.id, id), await isVisibleTo(reader)))) > 0;
    case 'Recipe':
      return (await listedRecipes()).some((recipe) => recipe.id === id);
    case 'Tip':
      return (await releasedTips(reader)).some((tip) => tip.id === id);
  }
}

const selectById = readerQuery('select_post', (reader) =>
  withAuthors(reader, sql`0`).where(and(eq(posts.id, sql.placeholder('id')), isListedFor(reader))),
);

export async function findPost(reader: Reader, id: number): Promise<FoundPost | undefined> {
  const [row] = await selectById(reader, { id });
  if (!row || !(await isOpenTo(reader, row.post))) return undefined;
  return { ...row, reader, rights: rightsOver(reader, row.post, row.author) };
}

export async function requirePost(reader: Reader, id: number): Promise<FoundPost> {
  const found = await findPost(reader, id);
  if (!found) throw notFound('Post');
  return found;
}

/** Changes to one post take turns, and none can outlive it. */
export async function lockPost(reader: Reader, id: number): Promise<FoundPost> {
  await db().select({ id: posts.id }).from(posts).where(eq(posts.id, id)).for('no key update');
  return requirePost(reader, id);
}

export const onPost = (id: number): Wallable => ({ wallable_type: 'Post', wallable_id: id });

async function promotionIdOf({
  wallable_type,
  wallable_id,
}: Partial<Wallable>): Promise<number | undefined> {
  if (!wallable_id || wallable_type === 'Recipe' || wallable_type === 'Tip') {
    throw invalid('Choose a promotion.', 'wallable_id');
  }
  if (wallable_type === 'Promotion') return wallable_id;
  const table = wallable_type === 'Work' ? works : posts;
  const [row] = await db()
    .select({ id: table.promotion_id })
    .from(table)
    .where(eq(table.id, wallable_id));
  return row?.id;
}

/** The visitor at the host's wall or, on the dashboard host, at the one that a wallable is part of. */
export async function findReader(
  visitor: Visitor,
  wallable: Partial<Wallable>,
): Promise<Reader | undefined> {
  const promotionId = visitor.promotion?.id ?? (await promotionIdOf(wallable));
  return promotionId ? readerAt(visitor, promotionId) : undefined;
}

export async function requireReader(
  visitor: Visitor,
  wallable: Partial<Wallable>,
): Promise<Reader> {
  const reader = await findReader(visitor, wallable);
  if (!reader) throw notFound(wallable.wallable_type ?? 'Promotion');
  return reader;
}

/** The wallable that a call names. By default, that is the reader's promotion. */
export async function requireWallable(reader: Reader, named: Partial<Wallable>): Promise<Wallable> {
  const { wallable_type = 'Promotion' } = named;
  const fallback = wallable_type === 'Promotion' ? reader.promotion.id : 0;
  const wallable = { wallable_type, wallable_id: named.wallable_id ?? fallback };
  if (!(await isOpenTo(reader, wallable))) throw notFound(wallable_type);
  return wallable;
}
