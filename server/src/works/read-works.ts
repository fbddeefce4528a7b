import type { Work } from '@brushwork/contracts/api/works';
import { and, desc, eq, isNotNull, not, or, type SQL, sql } from 'drizzle-orm';
import { workStyles } from '../art-supplies/style-tables';
import { libraryPictures } from '../art-supplies/tables';
import type { PageWindow } from '../http/paging';
import type { Visitor } from '../http/visitor';
import { isInRemit, remitOf } from '../moderation/remit';
import { authorColumns } from '../moderation/rights';
import { paintings } from '../paintings/tables';
import { db, prepared } from '../platform/database/database';
import type { Database } from '../platform/database/driver';
import { gathered } from '../platform/database/gathered';
import { unseen } from '../platform/database/statement';
import { notFound } from '../platform/errors';
import { scores } from '../points/tables';
import { visitTo } from '../promotions/visit';
import type { Member } from '../users/member';
import { personColumns } from '../users/present';
import { users } from '../users/tables';
import { presentWorks } from './present';
import { workBonuses, works } from './tables';

/** A work with all that presenting it needs, in one query however many are listed. */
const selectDetails = (database: Database) =>
  database
    .select({
      work: works,
      artist: { ...personColumns, ...authorColumns },
      total: scores.total_points,
      painting: { id: paintings.id, status: paintings.status, aspect: paintings.aspect },
      style: { id: workStyles.id, name: workStyles.name },
      pictureName: libraryPictures.name,
      bonus: workBonuses,
    })
    .from(works)
    .innerJoin(users, eq(users.id, works.user_id))
    .innerJoin(scores, eq(scores.user_id, works.user_id))
    .leftJoin(paintings, eq(paintings.id, works.painting_id))
    .leftJoin(workStyles, eq(workStyles.id, works.style_id))
    .leftJoin(libraryPictures, eq(libraryPictures.id, works.works_image_id))
    .leftJoin(workBonuses, eq(workBonuses.work_id, works.id));

export type WorkDetails = Awaited<ReturnType<typeof selectDetails>>[number];

const selectOwn = prepared((database) =>
  selectDetails(database)
    .where(sql`${works.user_id} = any(${unseen('user_ids', 'int[]')})`)
    .orderBy(desc(works.sequence))
    .prepare('select_own_works'),
);

const worksBeside = gathered((user_ids: number[]) => selectOwn().execute({ user_ids }));

export async function ownWorkDetails({ user }: Member): Promise<WorkDetails[]> {
  return (await worksBeside(user.id)).filter(({ work }) => work.user_id === user.id);
}

export function isInGallery({ promotion }: Member): SQL | undefined {
  return and(eq(works.promotion_id, promotion.id), isNotNull(works.posted_at));
}

/** A reported work is left to its artist and to their moderators. */
export async function isVisibleTo(viewer: Member): Promise<SQL | undefined> {
  const isOnShow = or(not(works.is_flagged), isInRemit(await remitOf(viewer), works.user_id));
  return or(eq(works.user_id, viewer.user.id), and(isInGallery(viewer), isOnShow));
}

/** The visitor in the host's promotion or, on the dashboard host, in the work's. */
export async function viewerOfWork(visitor: Visitor, id: number): Promise<Member | undefined> {
  if (visitor.promotion) return visitTo(visitor, visitor.promotion.id);
  const [work] = await db().select().from(works).where(eq(works.id, id));
  return work && visitTo(visitor, work.promotion_id);
}

export async function listWorks(
  viewer: Member,
  which: { condition: SQL | undefined; order: SQL },
  { limit, offset }: PageWindow,
): Promise<{ works: Work[]; total: number }> {
  const condition = and(which.condition, await isVisibleTo(viewer));
  const rows = await selectDetails(db())
    .where(condition)
    .orderBy(which.order, desc(works.id))
    .limit(limit)
    .offset(offset);
  return { works: await presentWorks(rows, viewer), total: await db().$count(works, condition) };
}

export async function readWork(viewer: Member, id: number): Promise<Work> {
  const rows = await selectDetails(db()).where(and(eq(works.id, id), await isVisibleTo(viewer)));
  const [work] = await presentWorks(rows, viewer);
  if (!work) throw notFound('Work');
  return work;
}
