import { and, eq, gt, sql } from 'drizzle-orm';
import { db, prepared } from '../platform/database/database';
import { EVERYWHERE, type Standing, scoreCounts } from './tables';

const { placeholder } = sql;

type Step = Pick<typeof scoreCounts.$inferSelect, 'place' | 'is_ranked' | 'points' | 'people'>;

/**
 * Adds each step to a row of its count that no other transaction holds, or else to a new row. It
 * never waits, so however many people pass each other, in whatever order, nothing can deadlock.
 */
const applySteps = prepared((database) => {
  const steps = database.$with('steps', {}).as(sql`
    select step.*, (
      select id from score_counts held
      where held.promotion_id = ${placeholder('promotion_id')} and held.place = step.place
        and held.points = step.points and held.is_ranked = step.is_ranked
      limit 1 for update skip locked) as id
    from unnest(
      ${placeholder('place')}::int[], ${placeholder('is_ranked')}::boolean[],
      ${placeholder('points')}::int[], ${placeholder('people')}::int[]
    ) as step (place, is_ranked, points, people)`);
  const added = database.$with('added', {}).as(sql`
    insert into score_counts (promotion_id, place, is_ranked, points, people)
    select ${placeholder('promotion_id')}::int, place, is_ranked, points, people
    from steps where id is null`);
  return database
    .with(steps, added)
    .update(scoreCounts)
    .set({ people: sql`${scoreCounts.people} + steps.people` })
    .from(sql`steps`)
    .where(sql`${scoreCounts.id} = steps.id`)
    .prepare('apply_score_steps');
});

function stepsFor(standing: Standing | undefined, people: 1 | -1): Step[] {
  if (!standing) return [];
  const { is_ranked, points, location_id } = standing;
  const places = [is_ranked ? EVERYWHERE : null, location_id].filter((place) => place !== null);
  return places.map((place) => ({ place, is_ranked, points, people }));
}

const isSameCount = (a: Step, b: Step): boolean =>
  a.place === b.place && a.is_ranked === b.is_ranked && a.points === b.points;

/** Moves one person between counts. There is no `from` when they join, and no `to` when they go. */
export async function recount({ from, to }: { from?: Standing; to?: Standing }): Promise<void> {
  const both = [...stepsFor(from, -1), ...stepsFor(to, 1)];
  // Leaving and entering the same count cancel out. One statement could not change a row twice.
  const steps = both.filter((step) => !both.some((it) => it !== step && isSameCount(it, step)));
  if (steps.length === 0) return;
  await applySteps().execute({
    promotion_id: (to ?? from)?.promotion_id,
    place: steps.map((step) => step.place),
    is_ranked: steps.map((step) => step.is_ranked),
    points: steps.map((step) => step.points),
    people: steps.map((step) => step.people),
  });
}

const people = sql<number>`sum(${scoreCounts.people})`;

const selectRanked = prepared((database) =>
  database
    .select({ points: scoreCounts.points, people })
    .from(scoreCounts)
    .where(
      and(
        eq(scoreCounts.promotion_id, placeholder('promotion_id')),
        sql`${scoreCounts.place} = any(${placeholder('places')}::int[])`,
        sql`${scoreCounts.is_ranked}`,
      ),
    )
    .groupBy(scoreCounts.points)
    .prepare('select_ranked_counts'),
);

export interface Field {
  size: number;
  rankOf: (points: number) => number;
}

/** Those who opted in, in a whole promotion or in some of its locations. */
export async function fieldOf(promotionId: number, locationIds?: number[]): Promise<Field> {
  const places = locationIds ?? [EVERYWHERE];
  const counts = await selectRanked().execute({ promotion_id: promotionId, places });
  const above = (points: number): number =>
    counts.reduce((sum, count) => sum + (count.points > points ? count.people : 0), 0);
  return { size: above(-Infinity), rankOf: (points) => above(points) + 1 };
}

export interface LocationTotal {
  people: number;
  points: number;
}

/** By location id, for the people directly in each, opted in or not. */
export async function locationTotals(promotionId: number): Promise<Map<number, LocationTotal>> {
  const points = sql<number>`sum(${scoreCounts.points} * ${scoreCounts.people})`;
  const rows = await db()
    .select({ place: scoreCounts.place, people, points })
    .from(scoreCounts)
    .where(and(eq(scoreCounts.promotion_id, promotionId), gt(scoreCounts.place, EVERYWHERE)))
    .groupBy(scoreCounts.place);
  return new Map(rows.map(({ place, ...total }) => [place, total]));
}
