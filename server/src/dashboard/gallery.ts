import type { GalleryPhoto } from '@brushwork/contracts/api/dashboard';
import { and, count, desc, eq, gt, isNotNull, not, type SQL } from 'drizzle-orm';
import type { PageWindow } from '../http/paging';
import { paintings } from '../paintings/tables';
import { db, onlyRow } from '../platform/database/database';
import { users } from '../users/tables';
import { works } from '../works/tables';
import { nameOf } from './people';
import { isInScope, type Scope } from './scope';

export interface PostedWork {
  id: number;
  title: string;
  sequence: number;
  artist: string;
  paintingId: string;
}

const selectOnShow = (scope: Scope, which?: SQL) =>
  db()
    .select({
      id: works.id,
      title: works.title,
      sequence: works.sequence,
      artist: nameOf(users).as('artist'),
      paintingId: paintings.id,
    })
    .from(works)
    .innerJoin(users, eq(users.id, works.user_id))
    .innerJoin(paintings, and(eq(paintings.id, works.painting_id), eq(paintings.status, 'ready')))
    .where(and(isNotNull(works.posted_at), not(works.is_flagged), isInScope(scope), which));

export async function countGallery(scope: Scope): Promise<number> {
  const onShow = selectOnShow(scope).as('on_show');
  return onlyRow(await db().select({ total: count() }).from(onShow)).total;
}

export async function listGallery(
  scope: Scope,
  { limit, offset }: PageWindow,
): Promise<GalleryPhoto[]> {
  const rows = await selectOnShow(scope)
    .orderBy(desc(works.posted_at), desc(works.id))
    .limit(limit)
    .offset(offset);
  return rows.map((work) => ({
    ...work,
    image: { url: `/api/works/${work.id}/files/thumbnail?v=${work.paintingId}` },
  }));
}

export function galleryAfter(scope: Scope, workId: number, limit: number): Promise<PostedWork[]> {
  return selectOnShow(scope, gt(works.id, workId)).orderBy(works.id).limit(limit);
}
