import { and, eq, type SQL } from 'drizzle-orm';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { paintingProgressed, paintingSettled } from '../paintings/paintings';
import { db } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { pointsChanged } from '../points/ledger';
import { memberJoined } from '../users/create';
import { addEmptyWork, advanceWork, announceWork } from './progress';
import { isVisibleTo, viewerOfWork } from './read-works';
import { routes } from './routes';
import { works } from './tables';

async function matches(id: number, condition: SQL | undefined): Promise<boolean> {
  return (await db().$count(works, and(eq(works.id, id), condition))) > 0;
}

function worksShowing(paintingId: string): Promise<{ id: number; user_id: number }[]> {
  return db()
    .select({ id: works.id, user_id: works.user_id })
    .from(works)
    .where(eq(works.painting_id, paintingId));
}

export const worksDomain: Domain = {
  routes,

  guards: {
    own_work: guard(
      'Work',
      (id, { user }) => user !== null && matches(id, eq(works.user_id, user.id)),
    ),
    visible_work: guard('Work', async (id, visitor) => {
      const viewer = await viewerOfWork(visitor, id);
      return viewer !== undefined && matches(id, await isVisibleTo(viewer));
    }),
  },

  listeners: [
    memberJoined.listener((member) => addEmptyWork(member)),
    pointsChanged.listener(({ member, total }) => advanceWork(member, total)),
    paintingProgressed.listener(async ({ paintingId, fraction }) => {
      for (const { id, user_id } of await worksShowing(paintingId)) {
        push(rooms.user(user_id), 'work.progress', { work_id: id, fraction });
      }
    }),
    paintingSettled.listener(async ({ paintingId }) => {
      for (const work of await worksShowing(paintingId)) announceWork(work);
    }),
  ],
};
