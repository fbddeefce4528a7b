import { and, eq } from 'drizzle-orm';
import { earlier } from '../calendar/days';
import { db, onlyRow } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { credit, withMemberLock } from '../points/ledger';
import { type Member, todayFor } from '../users/member';
import { announceWork } from './progress';
import { type BonusRecord, workBonuses } from './tables';

/** Credits or declines a bonus that the member owns. Repeating the same choice changes nothing. */
export function decideBonus(
  member: Member,
  bonusId: number,
  accept: boolean,
): Promise<BonusRecord> {
  const { user, promotion } = member;
  return withMemberLock(member, async () => {
    const own = and(eq(workBonuses.id, bonusId), eq(workBonuses.owned_by_id, user.id));
    const [bonus] = await db().select().from(workBonuses).where(own);
    if (!bonus) throw notFound('Bonus');
    if (bonus.applied === accept) return bonus;
    if (bonus.applied !== null) {
      throw conflict(`This bonus has already been ${bonus.applied ? 'credited' : 'declined'}.`);
    }

    await db().update(workBonuses).set({ applied: accept }).where(own);
    if (accept) {
      await credit(member, {
        source: 'bonus',
        source_key: String(bonus.id),
        label: 'Bonus for a finished work',
        recorded_on: earlier(todayFor(member), promotion.ends_on),
        points: bonus.points,
      });
    }
    announceWork({ id: bonus.work_id, user_id: user.id });
    return { ...bonus, applied: accept };
  });
}

/** The last step of finalising a work. With nobody to give the bonus to, its earner gets it. */
export async function settleBonus(member: Member, workId: number): Promise<void> {
  const bonus = onlyRow(
    await db().select().from(workBonuses).where(eq(workBonuses.work_id, workId)),
  );
  if (bonus.applied === null) await decideBonus(member, bonus.id, true);
}
