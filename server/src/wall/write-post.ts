import type { NewPost } from '@brushwork/contracts/api/wall';
import { BLANK_COMMENT, BLANK_POST, WALL_LIMITS, type Wallable } from '@brushwork/contracts/wall';
import { and, eq, inArray } from 'drizzle-orm';
import { notBlockedWith } from '../blocks/blocks';
import { ownUpload } from '../files/files';
import { isFriendOf } from '../friends/friends';
import { db, onlyRow, transaction } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { deedDone } from '../users/deeds';
import type { Member } from '../users/member';
import { users } from '../users/tables';
import { type WorkRecord, works } from '../works/tables';
import { hint, tell } from './announce';
import { lockPost, requireWallable } from './find-post';
import { renderMarkdown } from './markdown';
import { postablesOf } from './postables';
import { noteChange } from './ranking';
import { type Reader, takesPart } from './reader';
import { type PostRecord, posts, postTags } from './tables';

export const WRITES: RateLimit = {
  name: 'wall writes',
  max: WALL_LIMITS.writesPerTenMinutes,
  windowMinutes: 10,
  message: 'You have written a lot in a short time.',
};

const AUTOMATIC_TEXT = 'I finished a painting, and it now hangs in the gallery.';

type Draft = Partial<NewPost> & Pick<NewPost, 'content'>;
type Extras = Partial<Pick<PostRecord, 'photo_file_id' | 'postable_type' | 'postable_id'>>;

export function checkComment(content: string): void {
  if (!content) throw invalid(BLANK_COMMENT, 'content');
  if (content.length > WALL_LIMITS.commentLength) {
    throw invalid(`A comment must be ${WALL_LIMITS.commentLength} characters or fewer.`, 'content');
  }
}

function rowFor(
  { user, promotion }: Member,
  wallable: Wallable,
  { content, client_key }: Draft,
): typeof posts.$inferInsert {
  return {
    ...wallable,
    promotion_id: promotion.id,
    user_id: user.id,
    parent_post_id: wallable.wallable_type === 'Post' ? wallable.wallable_id : null,
    content,
    content_html: renderMarkdown(content),
    client_key,
  };
}

async function checkExtras(reader: Reader, draft: Draft): Promise<Extras> {
  const { photo, postable_type = null, postable_id = null } = draft;
  const link = { postable_type, postable_id };
  if ((postable_type || postable_id) && (await postablesOf(reader, [link])).length === 0) {
    throw invalid('What you are sharing could not be found.', 'postable_id');
  }
  if (photo) await ownUpload(reader.user.id, photo, 'photo');
  return { ...link, photo_file_id: photo };
}

async function tagFriends(reader: Reader, post: PostRecord, userIds: number[]): Promise<void> {
  const { user, promotion } = reader;
  const friends = and(inArray(users.id, userIds), isFriendOf(user.id, users.id));
  const hasFriends = promotion.flags.is_buddy_feature_displayed;
  if (!hasFriends || (await db().$count(users, friends)) < userIds.length) {
    const label = promotion.friend_label_plural.toLowerCase();
    throw invalid(`You can tag only your ${label}.`, 'tagged_users');
  }
  await db()
    .insert(postTags)
    .values(userIds.map((user_id) => ({ post_id: post.id, user_id })));
  await tell(reader, userIds, post, {
    deed: 'tagged you in a post',
    keySuffix: ':tag',
    mail: 'email_wall_posts',
  });
  for (const id of userIds) {
    await deedDone.emit({ member: reader, kind: 'wall_posts_tags', subject: `${post.id}:${id}` });
  }
}

async function addPost(reader: Reader, wallable: Wallable, draft: Draft): Promise<PostRecord> {
  if (!draft.content) throw invalid(BLANK_POST, 'content');
  const values = { ...rowFor(reader, wallable, draft), ...(await checkExtras(reader, draft)) };
  const post = onlyRow(await db().insert(posts).values(values).returning());

  const tagged = [...new Set(draft.tagged_users)];
  if (tagged.length > 0) await tagFriends(reader, post, tagged);
  if (takesPart(reader)) {
    await deedDone.emit({ member: reader, kind: 'wall_posts_created', subject: post.id });
    if (post.postable_type === 'Tip' && post.postable_id) {
      await deedDone.emit({ member: reader, kind: 'tips_shared', subject: post.postable_id });
    }
  }
  return post;
}

async function addComment(reader: Reader, wallable: Wallable, draft: Draft): Promise<PostRecord> {
  checkComment(draft.content);
  if (draft.photo || draft.postable_id || draft.tagged_users?.length) {
    throw invalid('A comment can hold only text.');
  }
  const { wallable_type, wallable_id } = wallable;
  const parent = wallable_type === 'Post' ? (await lockPost(reader, wallable_id)).post : undefined;
  if (parent && parent.wallable_type !== 'Promotion') {
    throw invalid('Reply to the post, not to one of its comments.', 'parent_post_id');
  }
  if (parent?.is_flagged) throw conflict('This post has been reported, so it takes no comments.');

  const values = rowFor(reader, wallable, draft);
  const comment = onlyRow(await db().insert(posts).values(values).returning());
  if (parent) {
    await noteChange(parent.id, 'comments', 1);
    const news = { deed: 'commented on your post', mail: 'email_wall_posts' } as const;
    await tell(reader, [parent.user_id], comment, news);
  }
  if (wallable_type === 'Work') {
    const artist = await db()
      .select({ id: works.user_id })
      .from(works)
      .where(and(eq(works.id, wallable_id), notBlockedWith(reader.user.id, works.user_id)));
    const news = { deed: 'commented on your painting', mail: 'email_gallery' } as const;
    await tell(
      reader,
      artist.map(({ id }) => id),
      comment,
      news,
    );
  }
  return comment;
}

async function alreadyWritten({ user }: Reader, key: string): Promise<PostRecord | undefined> {
  // Spending nothing locks the writer's count, so that two tries of one request take turns.
  await spend(WRITES, user.id, 0);
  const sameTry = and(eq(posts.user_id, user.id), eq(posts.client_key, key));
  return (await db().select().from(posts).where(sameTry))[0];
}

/** Writes a post, or a comment if the draft names anything but the promotion. */
export function writePost(reader: Reader, draft: Draft): Promise<PostRecord> {
  return transaction(async () => {
    const earlier = draft.client_key && (await alreadyWritten(reader, draft.client_key));
    if (earlier) return earlier;

    await spend(WRITES, reader.user.id);
    const wallable = await requireWallable(reader, draft);
    const add = wallable.wallable_type === 'Promotion' ? addPost : addComment;
    const post = await add(reader, wallable, draft);
    hint('post.created', post);
    return post;
  });
}

/** Once for each work, however often it is taken down and put back. */
export async function postAboutWork(member: Member, work: WorkRecord): Promise<void> {
  const { id, flags } = member.promotion;
  if (!flags.is_wall_enabled || !flags.is_automatic_wall_post_enabled) return;
  const wall = { wallable_type: 'Promotion', wallable_id: id } as const;
  const values = rowFor(member, wall, { content: AUTOMATIC_TEXT });
  const [post] = await db()
    .insert(posts)
    .values({ ...values, postable_type: 'Work', postable_id: work.id })
    .onConflictDoNothing()
    .returning();
  if (post) hint('post.created', post);
}
