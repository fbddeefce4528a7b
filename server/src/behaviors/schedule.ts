import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { addDays, type Day, daysBetween, earlier, later } from '../calendar/days';
import { competitionsOf } from '../competitions/queries';
import type { CompetitionRecord } from '../competitions/tables';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { inherited } from '../promotions/inheritance';
import type { PromotionRecord } from '../promotions/queries';
import { type BehaviorRecord, behaviors } from './tables';

const THURSDAY = 4;

export interface DatedBehavior extends BehaviorRecord {
  start: Day;
  end: Day;
  /** Its place among its competition's behaviours, from 0. */
  position: number;
}

function firstThursday({ competition_starts_on: start }: CompetitionRecord): Day {
  return addDays(start, (7 + THURSDAY - new Date(start).getUTCDay()) % 7);
}

/** Gives a new competition the promotion's defaults, one each Thursday until either runs out. */
export async function copyDefaults(competition: CompetitionRecord): Promise<void> {
  const { id: competition_id, promotion_id } = competition;
  const defaults = await inherited(promotion_id, behaviors, (inLineage) =>
    db()
      .select()
      .from(behaviors)
      .where(and(inLineage, isNull(behaviors.competition_id))),
  );
  const copies = defaults
    .filter(({ hidden }) => !hidden)
    .map(({ id, name, description }, index) => {
      const day = addDays(firstThursday(competition), 7 * index);
      const dates = { start: day, end: day, sequence: index + 1 };
      return { promotion_id, competition_id, default_id: id, name, description, ...dates };
    })
    .filter(({ start }) => start <= competition.competition_ends_on);
  if (copies.length > 0) await db().insert(behaviors).values(copies);
}

/** Moves behaviours with their competition, by whole weeks, so that each keeps its weekday. */
export async function moveBehaviors(
  before: CompetitionRecord,
  after: CompetitionRecord,
): Promise<void> {
  const days = daysBetween(firstThursday(before), firstThursday(after));
  await db()
    .update(behaviors)
    .set({
      start: sql`${behaviors.start} + ${days}::int`,
      end: sql`${behaviors.end} + ${days}::int`,
    })
    .where(eq(behaviors.competition_id, after.id));
}

const allDated = cached('behaviors', (promotionId: number) =>
  db()
    .select()
    .from(behaviors)
    .where(and(eq(behaviors.promotion_id, promotionId), isNotNull(behaviors.competition_id)))
    .orderBy(behaviors.start, behaviors.sequence, behaviors.id),
);

/** The behaviours that participants see, each held to its competition's days. */
export async function behaviorsOf(promotion: PromotionRecord): Promise<DatedBehavior[]> {
  const competitions = promotion.flags.is_teams_enabled ? await competitionsOf(promotion.id) : [];
  const all = competitions.length > 0 ? await allDated(promotion.id) : [];
  return competitions.flatMap(({ id, competition_starts_on: first, competition_ends_on: last }) =>
    all
      .filter(({ competition_id, hidden }) => competition_id === id && !hidden)
      .map((behavior, position) => ({
        ...behavior,
        position,
        start: later(behavior.start ?? first, first),
        end: earlier(behavior.end ?? last, last),
      }))
      .filter(({ start, end }) => start <= end),
  );
}

export const fallsOn = ({ start, end }: DatedBehavior, day: Day): boolean =>
  start <= day && day <= end;
