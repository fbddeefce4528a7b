import { and, eq, gt, sql } from 'drizzle-orm';
import { db, onlyRow, prepared } from '../platform/database/database';
import { gathered } from '../platform/database/gathered';
import { statement, unseen } from '../platform/database/statement';
import type { Member } from '../users/member';
import { EVERYWHERE, type Standing, scoreCounts, standings } from './tables';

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
      ${unseen('place', 'int[]')}, ${unseen('is_ranked', 'boolean[]')},
      ${unseen('points', 'int[]')}, ${unseen('people', 'int[]')}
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

interface Counts {
  /** Side by side: `people[i]` more hold `points[i]`. Both are null on an empty board. */
  points: number[] | null;
  people: number[] | null;
  viewers: Standing[];
}

const selectRanked = statement<Counts>(
  'select_ranked_counts',
  sql`
    select to_json(array_agg(points)) as points, to_json(array_agg(people)) as people,
      to_json(array(select standings from ${standings}
        where user_id = any(${unseen('user_ids', 'int[]')}))) as viewers
    from ${scoreCounts}
    where promotion_id = ${placeholder('promotion_id')} and place = any(${unseen('places', 'int[]')})
      and is_ranked and people <> 0`,
);

interface Ask {
  userId: number;
  promotion_id: number;
  places: number[];
}

const countsBeside = gathered(
  (asks: [Ask, ...Ask[]]) =>
    selectRanked({ ...asks[0], user_ids: asks.map(({ userId }) => userId) }),
  ({ promotion_id, places }) => `${promotion_id} ${places}`,
);

export interface Field {
  size: number;
  rankOf: (points: number) => number;
  /** The viewer's standing, whether or not it is in the field. */
  own: Standing | null;
}

/** Those who opted in, in a whole promotion or in some of its locations. */
export async function fieldOf({ user, promotion }: Member, locationIds?: number[]): Promise<Field> {
  const places = locationIds ?? [EVERYWHERE];
  const { points, people, viewers } = onlyRow(
    await countsBeside({ userId: user.id, promotion_id: promotion.id, places }),
  );
  const own = viewers.find(({ user_id }) => user_id === user.id) ?? null;
  const above = (score: number): number =>
    points?.reduce((sum, held, index) => sum + (held > score ? (people?.[index] ?? 0) : 0), 0) ?? 0;
  return { size: above(-Infinity), rankOf: (score) => above(score) + 1, own };
}

export interface LocationTotal {
  people: number;
  points: number;
}

/** By location id, for the people directly in each, opted in or not. */
export async function locationTotals(promotionId: number): Promise<Map<number, LocationTotal>> {
  const people = sql<number>`sum(${scoreCounts.people})`;
  const points = sql<number>`sum(${scoreCounts.points} * ${scoreCounts.people})`;
  const rows = await db()
    .select({ place: scoreCounts.place, people, points })
    .from(scoreCounts)
    .where(and(eq(scoreCounts.promotion_id, promotionId), gt(scoreCounts.place, EVERYWHERE)))
    .groupBy(scoreCounts.place);
  return new Map(rows.map(({ place, ...total }) => [place, total]));
}
