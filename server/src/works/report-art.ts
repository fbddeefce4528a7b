import { and, eq } from 'drizzle-orm';
import type { Visitor } from '../http/visitor';
import { auditModeration } from '../moderation/audit';
import { remitOf } from '../moderation/remit';
import { decideReport } from '../moderation/reports';
import { authorColumns } from '../moderation/rights';
import { db, transaction } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { users } from '../users/tables';
import { saveWork } from './progress';
import { isInGallery, viewerOfWork } from './read-works';
import { works } from './tables';

/** Hides a work from all but its artist and the moderators, or puts it back on show. */
export async function reportArt(visitor: Visitor, id: number, isFlagged: boolean): Promise<void> {
  const viewer = await viewerOfWork(visitor, id);
  if (!viewer) throw notFound('Work');
  await transaction(async () => {
    const [found] = await db()
      .select({ work: works, artist: authorColumns })
      .from(works)
      .innerJoin(users, eq(users.id, works.user_id))
      .where(and(eq(works.id, id), isInGallery(viewer)))
      .for('no key update', { of: works });
    if (!found) throw notFound('Work');
    const judge = { user: viewer.user, remit: await remitOf(viewer) };
    const change = await decideReport(judge, found.work, found.artist, isFlagged);
    if (!change) return;
    await saveWork(id, change);
    if (!isFlagged && found.work.flagged_by !== viewer.user.id) {
      await auditModeration(
        viewer,
        'PUT /api/works/report',
        'Restore reported art',
        found.artist.id,
      );
    }
  });
}
