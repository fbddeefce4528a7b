import type { Headcount, Stats } from '@brushwork/contracts/api/stats';
import { and, count, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { activitiesOf } from '../activities/catalogue';
import { currentWeek } from '../calendar/program';
import { isInScope, isLocatedIn, type Scope } from '../dashboard/scope';
import { eligibilities } from '../eligibility/tables';
import { entryActivities } from '../entries/tables';
import { idsWithin, locationTree } from '../locations/tree';
import { db, onlyRow } from '../platform/database/database';
import { scores } from '../points/tables';
import { promotionToday } from '../promotions/clock';
import { users } from '../users/tables';
import { works } from '../works/tables';
import { sumOf } from './groups';
import { topOf } from './places';

const TOP_ACTIVITIES = 6;
const GOAL_STAGES = ['None yet', 'Under 25%', '25 to 49%', '50 to 74%', '75 to 99%', 'Reached'];

const howMany = (condition: SQL): SQL<number> => sql`count(*) filter (where ${condition})`;
const points = sql`coalesce(${scores.total_points}, 0)`;

/** For the scope, and for each place one level below its top. */
export async function headcounts(
  scope: Scope,
): Promise<{ all: Headcount; locations: Stats['locations'] }> {
  const { promotion } = scope;
  const people = await db()
    .select({
      location_id: users.location_id,
      registered: count(),
      active: howMany(sql`${scores.days_logged} > 0`),
      reached_goal: howMany(sql`${points} >= ${promotion.default_goal}`),
      total_points: sql<number>`sum(${points})`,
    })
    .from(users)
    .leftJoin(scores, eq(scores.user_id, users.id))
    .where(isInScope(scope))
    .groupBy(users.location_id);
  const { location_id } = eligibilities;
  const roster = await db()
    .select({ location_id, eligible: count() })
    .from(eligibilities)
    .where(and(eq(eligibilities.promotion_id, promotion.id), isLocatedIn(scope, location_id)))
    .groupBy(location_id);

  function countIn(ids?: ReadonlySet<number | null>): Headcount {
    const isThere = (row: { location_id: number | null }): boolean =>
      !ids || ids.has(row.location_id);
    const there = people.filter(isThere);
    return {
      eligible: sumOf(roster.filter(isThere), (row) => row.eligible),
      registered: sumOf(there, (row) => row.registered),
      active: sumOf(there, (row) => row.active),
      reached_goal: sumOf(there, (row) => row.reached_goal),
      total_points: sumOf(there, (row) => row.total_points),
    };
  }

  const tree = await locationTree(promotion.id);
  const locations = (await topOf(scope)).locations.map(({ id, name }) => ({
    id,
    name,
    ...countIn(new Set(idsWithin(tree, id))),
  }));
  return { all: countIn(), locations };
}

export async function registrationByDay(scope: Scope): Promise<Stats['registration']> {
  const day = sql<string>`(${users.created_at} at time zone ${scope.promotion.time_zone})::date::text`;
  const rows = await db()
    .select({ day, joined: count() })
    .from(users)
    .where(isInScope(scope))
    .groupBy(sql`1`)
    .orderBy(sql`1`);
  let total = 0;
  return rows.map((row) => {
    total += row.joined;
    return { day: row.day, total };
  });
}

export async function goalStages(scope: Scope): Promise<Stats['goal']> {
  const goal = Math.max(1, scope.promotion.default_goal);
  const stage = sql<number>`case when ${points} <= 0 then 0 else least(5, 1 + 4 * ${points} / ${goal}::int) end`;
  const rows = await db()
    .select({ stage, people: count() })
    .from(users)
    .leftJoin(scores, eq(scores.user_id, users.id))
    .where(isInScope(scope))
    .groupBy(sql`1`);
  return GOAL_STAGES.map((name, index) => ({
    name,
    count: rows.find((row) => row.stage === index)?.people ?? 0,
  }));
}

const isLoggedIn = (scope: Scope): SQL | undefined =>
  and(isInScope(scope), entryActivities.is_logged);

export async function activityByWeek(scope: Scope): Promise<Stats['weeks']> {
  const { promotion } = scope;
  const length = currentWeek(promotion, promotionToday(promotion));
  const weeks = Array.from({ length }, (_, index) => index + 1);
  const weekOfLog = sql`(${entryActivities.recorded_on} - ${promotion.starts_on}::date) / 7 + 1`;
  const byWeek = sql.join(
    weeks.map((week) => howMany(sql`${weekOfLog} = ${week}`)),
    sql`, `,
  );
  // By person first: `count(distinct …)` would sort every log.
  const people = db()
    .select({ counts: sql`array[${byWeek}]::int[]`.as('counts') })
    .from(entryActivities)
    .innerJoin(users, eq(users.id, entryActivities.user_id))
    .where(isLoggedIn(scope))
    .groupBy(users.id)
    .as('people');
  const rows = await db()
    .select({
      week: sql<number>`week::int`,
      active: howMany(sql`logs > 0`),
      logs: sql<number>`sum(logs)`,
    })
    .from(sql`${people}, unnest(counts) with ordinality as counted (logs, week)`)
    .groupBy(sql`1`);
  return weeks.map((week) => rows.find((row) => row.week === week) ?? { week, active: 0, logs: 0 });
}

export async function activityCounts(
  scope: Scope,
): Promise<{ total: number; favorites: Stats['activities'] }> {
  const catalogue = await activitiesOf(scope.promotion.id);
  const { activity_id } = entryActivities;
  const rows = await db()
    .select({ activity_id, logs: count() })
    .from(entryActivities)
    .innerJoin(users, eq(users.id, entryActivities.user_id))
    .where(isLoggedIn(scope))
    .groupBy(activity_id)
    .orderBy(desc(count()), activity_id);
  const favorites = rows.slice(0, TOP_ACTIVITIES).map((row) => ({
    name: catalogue.get(row.activity_id)?.name ?? 'A former activity',
    count: row.logs,
  }));
  return { total: sumOf(rows, (row) => row.logs), favorites };
}

export async function workCounts(
  scope: Scope,
): Promise<Record<'works_completed' | 'works_posted', number>> {
  return onlyRow(
    await db()
      .select({ works_completed: count(), works_posted: howMany(isNotNull(works.posted_at)) })
      .from(works)
      .innerJoin(users, eq(users.id, works.user_id))
      .where(and(isInScope(scope), isNotNull(works.completed_on))),
  );
}
