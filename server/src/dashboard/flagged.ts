import type { FlaggedItem } from '@brushwork/contracts/api/dashboard';
import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { noteForAudit } from '../audit/record';
import { notify } from '../notifications/notify';
import { db } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { users } from '../users/tables';
import { posts } from '../wall/tables';
import { removeFromGallery } from '../works/change-work';
import { works } from '../works/tables';
import { nameOf } from './people';
import { isLocatedIn, type Scope } from './scope';

const reporters = alias(users, 'reporters');
const people = { author: nameOf(users), reporter: nameOf(reporters) };

async function flaggedPosts(scope: Scope): Promise<FlaggedItem[]> {
  if (!scope.promotion.flags.is_wall_enabled) return [];
  const rows = await db()
    .select({ post: posts, ...people })
    .from(posts)
    .innerJoin(users, eq(users.id, posts.user_id))
    .leftJoin(reporters, eq(reporters.id, posts.flagged_by))
    .where(
      and(
        eq(posts.promotion_id, scope.promotion.id),
        posts.is_flagged,
        isLocatedIn(scope, users.location_id),
      ),
    );
  return rows.map(({ post, ...names }) => ({
    ...names,
    kind: post.wallable_type === 'Promotion' ? 'post' : 'comment',
    item_id: post.id,
    text: post.content,
    image: post.photo_file_id ? { url: `/api/posts/${post.id}/photo` } : null,
    created_at: post.created_at.toISOString(),
  }));
}

function isFlaggedArt(scope: Scope): SQL | undefined {
  return and(
    eq(works.promotion_id, scope.promotion.id),
    works.is_flagged,
    isNotNull(works.posted_at),
    isLocatedIn(scope, users.location_id),
  );
}

async function flaggedArt(scope: Scope): Promise<FlaggedItem[]> {
  const rows = await db()
    .select({ work: works, ...people })
    .from(works)
    .innerJoin(users, eq(users.id, works.user_id))
    .leftJoin(reporters, eq(reporters.id, works.flagged_by))
    .where(isFlaggedArt(scope));
  return rows.map(({ work, ...names }) => ({
    ...names,
    kind: 'art',
    item_id: work.id,
    text: [work.title, work.description].filter(Boolean).join('\n'),
    image: { url: `/api/works/${work.id}/files/display?v=${work.painting_id}` },
    created_at: (work.posted_at ?? work.created_at).toISOString(),
  }));
}

/** Newest first. The list is short, as it holds only what nobody has dealt with. */
export async function listFlagged(scope: Scope): Promise<FlaggedItem[]> {
  const items = [...(await flaggedPosts(scope)), ...(await flaggedArt(scope))];
  return items.sort((a, b) => b.created_at.localeCompare(a.created_at));
}

/** The work stays flagged, so if its artist posts it again it waits here and not on show. */
export async function removeFlaggedArt(scope: Scope, id: number): Promise<void> {
  const [found] = await db()
    .select({ artist: users })
    .from(works)
    .innerJoin(users, eq(users.id, works.user_id))
    .where(and(eq(works.id, id), isFlaggedArt(scope)));
  if (!found) throw notFound('Work');
  noteForAudit({ about_user_id: found.artist.id });
  await removeFromGallery({ user: found.artist, promotion: scope.promotion }, id);
  await notify({
    type: 'coordinator',
    userId: found.artist.id,
    key: `removed_work:${id}`,
    title: 'A painting was taken out of the gallery',
    message: 'It was reported, and a coordinator took it down. It is still in My Art.',
    link: '/art-gallery',
  });
}
