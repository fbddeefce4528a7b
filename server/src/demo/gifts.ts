import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';
import { and, desc, eq, inArray, lt } from 'drizzle-orm';
import { addDays, later } from '../calendar/days';
import { offerBonus } from '../gifts/offer';
import { db, onlyRow } from '../platform/database/database';
import { reverse, scoreOf } from '../points/ledger';
import type { Member } from '../users/member';
import { users } from '../users/tables';
import { decideBonus } from '../works/bonuses';
import { changeWork } from '../works/change-work';
import { currentWork } from '../works/progress';
import { workBonuses, works } from '../works/tables';
import { demoEmail } from './accounts';
import { onDay } from './acting';
import { demoPromotion, seededOn } from './promotions';

/** Each pair are friends. */
const GIFTS = [
  { from: 'friend', to: 'participant', anonymous: false },
  { from: 'maya.rosen', to: 'friend', anonymous: true },
  { from: 'friend', to: 'rosa.delgado', anonymous: false },
  { from: 'coordinator', to: 'friend', anonymous: false },
];
const DAYS_AGO = 4;

/** The cast kept every bonus before they had friends, so the giver's latest is taken back first. */
async function give(giver: Member, recipient: Member, anonymous: boolean): Promise<void> {
  const { promotion } = giver;
  const [kept] = await db()
    .select({ id: workBonuses.id, points: workBonuses.points, earned_on: works.completed_on })
    .from(workBonuses)
    .innerJoin(works, eq(works.id, workBonuses.work_id))
    .where(
      and(
        eq(works.user_id, giver.user.id),
        eq(workBonuses.applied, true),
        lt(works.completed_on, seededOn(promotion)),
      ),
    )
    .orderBy(desc(works.sequence));
  if (!kept?.earned_on) return;

  // A gift that finished a painting would leave it waiting for its owner.
  const canvas = await currentWork(recipient);
  const { total_points } = await scoreOf(recipient.user.id);
  if (total_points + kept.points >= canvas.sequence * promotion.works_point_value) return;

  const day = later(kept.earned_on, addDays(seededOn(promotion), -DAYS_AGO));
  await onDay(giver, day, '21:10', async () => {
    await reverse(giver, { source: 'bonus', source_key: String(kept.id) });
    await db().update(workBonuses).set({ applied: null }).where(eq(workBonuses.id, kept.id));
    const offer = { parent_work_bonus: kept.id, anonymous };
    await decideBonus(recipient, (await offerBonus(giver, recipient.user.id, offer)).id, true);
    await changeWork(recipient, canvas.id, { segments_revealed: SEGMENTS_PER_WORK });
  });
}

/** All are accepted, so that no demo account is greeted by one. */
export async function addPastGifts(): Promise<void> {
  const promotion = await demoPromotion('demo');
  const addresses = GIFTS.flatMap(({ from, to }) => [from, to]).map(demoEmail);
  const people = await db()
    .select()
    .from(users)
    .where(and(eq(users.promotion_id, promotion.id), inArray(users.email, addresses)));
  const find = (account: string): Member => ({
    promotion,
    user: onlyRow(people.filter(({ email }) => email === demoEmail(account))),
  });
  for (const { from, to, anonymous } of GIFTS) await give(find(from), find(to), anonymous);
}
