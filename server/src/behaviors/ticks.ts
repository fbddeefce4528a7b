import type { BehaviorToTick } from '@brushwork/contracts/api/behaviors';
import { and, between, eq } from 'drizzle-orm';
import { addDays, type Day, earlier, later } from '../calendar/days';
import { contentIn, presentContent } from '../content/content';
import { closedReason, windowFor } from '../entries/open-days';
import { db } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { credit, type Payment, reverse } from '../points/ledger';
import type { Member } from '../users/member';
import { changeDay } from './change-day';
import { behaviorsOf, fallsOn } from './schedule';
import { behaviorTicks } from './tables';
import { thresholdFor } from './threshold';

export async function readBehaviors(member: Member, from: Day, to: Day): Promise<BehaviorToTick[]> {
  const { user, promotion } = member;
  const window = windowFor(member);
  const ticks = await db()
    .select()
    .from(behaviorTicks)
    .where(and(eq(behaviorTicks.user_id, user.id), between(behaviorTicks.recorded_on, from, to)));
  const readings = await contentIn(promotion.id, 'thrive');

  const found: BehaviorToTick[] = [];
  for (const behavior of await behaviorsOf(promotion)) {
    const last = earlier(earlier(behavior.end, to), window.today);
    const days: BehaviorToTick['days'] = [];
    for (let date = later(behavior.start, from); date <= last; date = addDays(date, 1)) {
      const ticked = ticks.some(
        (row) => row.behavior_id === behavior.id && row.recorded_on === date,
      );
      days.push({ date, ticked, locked: closedReason(window, date) !== null });
    }
    if (days.length === 0) continue;
    const item = readings[behavior.position];
    const reading = item ? presentContent(item, member) : null;
    const points = (await thresholdFor(behavior))?.value ?? 0;
    found.push({ ...behavior, reading, points, days });
  }
  return found;
}

function paymentFor(day: Day, behaviorId: number): Payment {
  return { source: 'behavior', source_key: `${day}:${behaviorId}` };
}

/** Ticking again pays nothing. */
export async function tick(member: Member, day: Day, id: number): Promise<void> {
  const behavior = (await behaviorsOf(member.promotion)).find((one) => one.id === id);
  if (!behavior || !fallsOn(behavior, day)) throw invalid("That isn't one of its days.", 'date');
  await changeDay(member, day, async () => {
    const added = await db()
      .insert(behaviorTicks)
      .values({ user_id: member.user.id, recorded_on: day, behavior_id: id })
      .onConflictDoNothing()
      .returning();
    const threshold = await thresholdFor(behavior);
    if (added.length === 0 || !threshold) return;
    await credit(member, {
      ...paymentFor(day, id),
      label: threshold.value_label || behavior.name,
      recorded_on: day,
      points: threshold.value,
    });
  });
}

export function untick(member: Member, day: Day, id: number): Promise<void> {
  return changeDay(member, day, async () => {
    await db()
      .delete(behaviorTicks)
      .where(
        and(
          eq(behaviorTicks.user_id, member.user.id),
          eq(behaviorTicks.recorded_on, day),
          eq(behaviorTicks.behavior_id, id),
        ),
      );
    await reverse(member, paymentFor(day, id));
  });
}
