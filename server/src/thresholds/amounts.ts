import type { DayAmount, DayAmounts, TypedAmounts } from '@brushwork/contracts/api/amounts';
import { MEASURES, type Measure } from '@brushwork/contracts/thresholds';
import { and, eq } from 'drizzle-orm';
import { changeDay } from '../behaviors/change-day';
import type { Day } from '../calendar/days';
import { closedReason, windowFor } from '../entries/open-days';
import { db } from '../platform/database/database';
import { Refusal } from '../platform/errors';
import { pointEntriesOf, reprice, reverse } from '../points/ledger';
import type { Member } from '../users/member';
import {
  type Amounts,
  afterReading,
  afterTyping,
  bestMet,
  counted,
  NO_AMOUNTS,
  typingRefusal,
} from './rules';
import { dailyAmounts } from './tables';
import { targetsOf } from './targets';

/** One measure on one day, with what it has earned. */
interface Held extends Amounts {
  day: Day;
  measure: Measure;
  points: number;
}

async function heldOn({ user }: Member, day: Day): Promise<Record<Measure, Held>> {
  const rows = await db()
    .select()
    .from(dailyAmounts)
    .where(and(eq(dailyAmounts.user_id, user.id), eq(dailyAmounts.recorded_on, day)));
  const paid = await pointEntriesOf(user.id, day, day);
  const held = (measure: Measure): Held => ({
    ...(rows.find((row) => row.measure === measure) ?? NO_AMOUNTS),
    day,
    measure,
    points: paid.find(({ source }) => source === measure)?.points ?? 0,
  });
  return { steps: held('steps'), minutes: held('minutes') };
}

export async function readAmounts(member: Member, day: Day): Promise<DayAmounts> {
  const { steps, minutes } = await heldOn(member, day);
  const isOpen = closedReason(windowFor(member), day) === null;
  const present = (held: Held): DayAmount => ({
    amount: counted(held),
    device_amount: held.device_amount,
    points: held.points,
    can_type: isOpen && typingRefusal(member.promotion.flags, held) === null,
  });
  return { steps: present(steps), minutes: present(minutes) };
}

/** Only a lower amount can lose points, whatever has become of the threshold that paid them. */
async function pay(member: Member, before: Held, amount: number): Promise<void> {
  const { day, measure } = before;
  const targets = (await targetsOf(member.promotion.id)).filter((one) => one.measure === measure);
  const best = bestMet(targets, amount);
  const isLower = amount < (counted(before) ?? 0);
  if (!isLower && (best?.points ?? 0) <= before.points) return;

  const payment = { source: measure, source_key: day };
  if (!best) return reverse(member, payment);
  await reprice(member, { ...payment, recorded_on: day, label: best.label, points: best.points });
}

async function save(member: Member, before: Held, after: Amounts): Promise<void> {
  const { user_id, recorded_on, measure } = dailyAmounts;
  await db()
    .insert(dailyAmounts)
    .values({ user_id: member.user.id, recorded_on: before.day, measure: before.measure, ...after })
    .onConflictDoUpdate({ target: [user_id, recorded_on, measure], set: after });
  await pay(member, before, counted(after) ?? 0);
}

/** `change` gives a measure's new amounts, or undefined to leave it as it is. */
function changeAmounts(
  member: Member,
  day: Day,
  change: (held: Held) => Amounts | undefined,
): Promise<DayAmounts> {
  return changeDay(member, day, async () => {
    const held = await heldOn(member, day);
    for (const measure of MEASURES) {
      const after = change(held[measure]);
      if (after) await save(member, held[measure], after);
    }
    return readAmounts(member, day);
  });
}

export function typeAmounts(member: Member, day: Day, typed: TypedAmounts): Promise<DayAmounts> {
  return changeAmounts(member, day, (held) => {
    const amount = typed[held.measure];
    if (amount === undefined) return undefined;
    const refusal = typingRefusal(member.promotion.flags, held);
    if (refusal) throw new Refusal(403, refusal, { [held.measure]: refusal });
    return afterTyping(held, amount);
  });
}

export function receiveAmounts(
  member: Member,
  day: Day,
  sent: Partial<Record<Measure, number>>,
): Promise<DayAmounts> {
  return changeAmounts(member, day, (held) => {
    const amount = sent[held.measure];
    return amount === undefined ? undefined : afterReading(member.promotion.flags, held, amount);
  });
}
