import type { TimelineStep } from '@brushwork/contracts/api/works';
import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';
import { eq } from 'drizzle-orm';
import { earlier } from '../calendar/days';
import { db, onlyRow } from '../platform/database/database';
import { conflict } from '../platform/errors';
import { pointEntries } from '../points/tables';
import type { Member } from '../users/member';
import { segmentsEarned } from './rules';
import { works } from './tables';

/** For each segment of a finished work, the points that revealed it, replayed from the ledger. */
export async function timelineOf({ user, promotion }: Member, id: number): Promise<TimelineStep[]> {
  const { sequence, completed_on } = onlyRow(
    await db().select().from(works).where(eq(works.id, id)),
  );
  if (!completed_on) throw conflict('This painting is not finished yet.');
  const ledger = await db()
    .select()
    .from(pointEntries)
    .where(eq(pointEntries.user_id, user.id))
    .orderBy(pointEntries.recorded_on, pointEntries.id);

  const steps: TimelineStep[] = [];
  let total = 0;
  for (const { points, recorded_on, label } of ledger) {
    total += points;
    const earned = segmentsEarned({ sequence, total, cost: promotion.works_point_value });
    while (steps.length < earned) steps.push({ date: earlier(recorded_on, completed_on), label });
  }
  // A work stays finished when some of its points are given back.
  while (steps.length < SEGMENTS_PER_WORK) steps.push({ date: completed_on, label: null });
  return steps;
}
