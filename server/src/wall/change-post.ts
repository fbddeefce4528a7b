import { WALL_LIMITS } from '@brushwork/contracts/wall';
import { and, eq } from 'drizzle-orm';
import { auditModeration } from '../moderation/audit';
import { decideReport } from '../moderation/reports';
import { withdrawNotifications } from '../notifications/notify';
import { clearCaches } from '../platform/cache';
import { now } from '../platform/clock';
import { db, transaction } from '../platform/database/database';
import { conflict, forbidden } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { hint, keyOf, tell } from './announce';
import { type FoundPost, lockPost } from './find-post';
import { renderMarkdown } from './markdown';
import { noteChange } from './ranking';
import type { Reader } from './reader';
import { type PostRecord, postLikes, posts, postTags } from './tables';
import { checkComment, WRITES } from './write-post';

const LIKES: RateLimit = {
  name: 'likes',
  max: WALL_LIMITS.likesPerTenMinutes,
  windowMinutes: 10,
  message: 'You have liked a lot in a short time.',
};

/** Runs a change under the post's lock. If it returns true, open screens hear of it. */
function changing(
  reader: Reader,
  id: number,
  change: (found: FoundPost) => Promise<boolean>,
): Promise<void> {
  return transaction(async () => {
    const found = await lockPost(reader, id);
    if (await change(found)) hint('post.changed', found.post);
  });
}

async function save(id: number, values: Partial<PostRecord>): Promise<void> {
  await db().update(posts).set(values).where(eq(posts.id, id));
}

export function editComment(reader: Reader, id: number, content: string): Promise<void> {
  return changing(reader, id, async ({ post }) => {
    if (post.user_id !== reader.user.id || post.wallable_type === 'Promotion') {
      throw forbidden('You can edit only your own comments.');
    }
    if (post.is_flagged) throw conflict("A comment can't be edited while it is reported.");
    checkComment(content);
    if (content === post.content) return false;
    await spend(WRITES, reader.user.id);
    await save(id, { content, content_html: renderMarkdown(content), edited_at: now() });
    return true;
  });
}

export function reportPost(reader: Reader, id: number, isFlagged: boolean): Promise<void> {
  return changing(reader, id, async ({ post, author }) => {
    const change = await decideReport(reader, post, author, isFlagged);
    if (!change) return false;
    await save(id, change);
    if (!isFlagged && post.flagged_by !== reader.user.id) {
      await auditModeration(reader, `PUT /api/posts/${id}`, 'Restore a reported post', author.id);
    }
    // Its notifications quote it.
    if (isFlagged) await withdrawNotifications(keyOf(post));
    return true;
  });
}

export function deletePost(reader: Reader, id: number): Promise<void> {
  return changing(reader, id, async ({ post, rights }) => {
    if (!rights.delete) throw forbidden("You can't delete this.");
    await auditModeration(reader, `DELETE /api/posts/${id}`, 'Delete a post', post.user_id);
    if (post.parent_post_id) await noteChange(post.parent_post_id, 'comments', -1);
    await db().delete(posts).where(eq(posts.id, id));
    // The size of the wall is cached.
    if (post.wallable_type === 'Promotion') clearCaches();
    await withdrawNotifications(keyOf(post));
    return true;
  });
}

export function removeOwnTag(reader: Reader, id: number): Promise<void> {
  return changing(reader, id, async ({ post }) => {
    const removed = await db()
      .delete(postTags)
      .where(and(eq(postTags.post_id, id), eq(postTags.user_id, reader.user.id)))
      .returning();
    await withdrawNotifications(`${keyOf(post)}:tag`, reader.user.id);
    return removed.length > 0;
  });
}

export function like(reader: Reader, id: number): Promise<void> {
  const { user } = reader;
  return changing(reader, id, async ({ post }) => {
    if (post.is_flagged) throw conflict("This has been reported, so it can't be liked.");
    const added = await db()
      .insert(postLikes)
      .values({ post_id: id, user_id: user.id })
      .onConflictDoNothing()
      .returning();
    if (added.length === 0) return false;
    await spend(LIKES, user.id);
    await noteChange(id, 'popular', 1);
    await tell(reader, [post.user_id], post, {
      deed: `liked your ${post.wallable_type === 'Promotion' ? 'post' : 'comment'}`,
      keySuffix: `:like:${user.id}`,
    });
    return true;
  });
}

export function unlike(reader: Reader, id: number): Promise<void> {
  const { user } = reader;
  return changing(reader, id, async ({ post }) => {
    const removed = await db()
      .delete(postLikes)
      .where(and(eq(postLikes.post_id, id), eq(postLikes.user_id, user.id)))
      .returning();
    if (removed.length === 0) return false;
    await noteChange(id, 'popular', -1);
    await withdrawNotifications(`${keyOf(post)}:like:${user.id}`);
    return true;
  });
}
