import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { now } from '../platform/clock';
import { db, onlyRow, prepared } from '../platform/database/database';
import { statement } from '../platform/database/statement';
import { push, rooms } from '../platform/realtime';
import { type Member, todayFor } from '../users/member';
import { segmentsEarned } from './rules';
import { type WorkRecord, workBonuses, works } from './tables';

const selectCurrent = prepared((database) =>
  database
    .select()
    .from(works)
    .where(and(eq(works.user_id, sql.placeholder('user_id')), isNull(works.completed_on)))
    .prepare('select_current_work'),
);

/** Every member has exactly one unfinished work, from the moment they join. */
export async function currentWork({ user }: Member): Promise<WorkRecord> {
  return onlyRow(await selectCurrent().execute({ user_id: user.id }));
}

export async function addEmptyWork({ user, promotion }: Member): Promise<void> {
  await db().insert(works).values({ user_id: user.id, promotion_id: promotion.id, sequence: 1 });
}

export function announceWork({ id, user_id }: Pick<WorkRecord, 'id' | 'user_id'>): void {
  push(rooms.user(user_id), 'work.changed', { work_id: id });
}

export async function saveWork(id: number, changes: Partial<WorkRecord>): Promise<WorkRecord> {
  const work = onlyRow(await db().update(works).set(changes).where(eq(works.id, id)).returning());
  announceWork(work);
  return work;
}

export function segmentsAvailable(work: WorkRecord, total: number, cost: number): number {
  if (work.completed_on) return SEGMENTS_PER_WORK;
  return work.painting_id ? segmentsEarned({ sequence: work.sequence, total, cost }) : 0;
}

const finishAndFollow = statement(
  'complete_work',
  sql`
    with done as (
      update ${works} set completed_on = ${sql.placeholder('day')}
      where id = ${sql.placeholder('id')} returning *),
    bonus as (
      insert into ${workBonuses} (work_id, owned_by_id, points)
      select id, user_id, ${sql.placeholder('bonus_points')}::int from done)
    insert into ${works} (user_id, promotion_id, sequence, created_at)
    select user_id, promotion_id, sequence + 1, ${sql.placeholder('now')}::timestamptz from done`,
);

/** Finishes a work, and makes its bonus and the empty work that follows it. */
async function complete(member: Member, work: WorkRecord): Promise<void> {
  const { bonus_points } = member.promotion;
  await finishAndFollow({
    id: work.id,
    day: todayFor(member),
    bonus_points,
    now: now().toISOString(),
  });
  announceWork(work);
}

/**
 * Brings the current work in line with the member's total. Points wait while it has no picture.
 * Needs the member's lock.
 */
export async function advanceWork(member: Member, total: number): Promise<void> {
  const work = await currentWork(member);
  const available = segmentsAvailable(work, total, member.promotion.works_point_value);
  if (available === SEGMENTS_PER_WORK) await complete(member, work);
  // Segments that were given back are brushed in again when they are earned again.
  else if (work.segments_revealed > available)
    await saveWork(work.id, { segments_revealed: available });
  else announceWork(work);
}
