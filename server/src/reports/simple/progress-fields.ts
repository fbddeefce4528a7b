import { type SQL, sql } from 'drizzle-orm';
import { levelsOf } from '../../levels/levels';
import type { PromotionRecord } from '../../promotions/queries';
import { localTime, programWeek } from '../expressions';
import { isInDates, type Run } from '../run';
import { type Field, field, type Join } from './field';

const score: Join = () => sql`left join scores on scores.user_id = users.id`;
const TOTAL = sql`coalesce(scores.total_points, 0)`;

// Logs are read from the ledger, which has a row for each and holds no feelings or notes.
const IS_LOG = sql`source = 'activity'`;
const ledgerIn = (run: Run): SQL =>
  sql`point_entries where user_id = users.id and ${isInDates(run, sql`recorded_on`)}`;

const earned: Join = (run) => sql`cross join lateral (
  select coalesce(sum(points), 0) as points,
    count(*) filter (where ${IS_LOG}) as logs,
    count(distinct recorded_on) filter (where ${IS_LOG}) as days,
    count(*) filter (where source = 'quiz') as quizzes,
    max(recorded_on) filter (where ${IS_LOG}) as last_day
  from ${ledgerIn(run)}) earned`;

const art: Join = () => sql`cross join lateral (
  select count(completed_on) as completed, count(posted_at) as posted, max(completed_on) as last_day
  from works where user_id = users.id) art`;

/** The days on which a participant logged or earned something. Daily fields read it as `day`. */
export const daysIn = (run: Run): SQL => sql`(
  select recorded_on, min(created_at) as recorded_at, sum(points) as points,
    count(*) filter (where ${IS_LOG}) as logs,
    string_agg(label, '; ' order by id) filter (where ${IS_LOG}) as activities
  from ${ledgerIn(run)} group by recorded_on)`;

export function programFields(promotion: PromotionRecord): Field[] {
  const dated = { join: earned, filter_by_dates: true };
  const daily = { is_daily: true, filter_by_dates: true };
  return [
    field('points', 'Points', 'number', sql`earned.points`, dated),
    field('days_logged', 'Days Logged', 'number', sql`earned.days`, dated),
    field('activities_logged', 'Activities Logged', 'number', sql`earned.logs`, dated),
    field('quizzes_passed', 'Quizzes Passed', 'number', sql`earned.quizzes`, dated),
    field('last_logged_on', 'Last Logged On', 'date', sql`earned.last_day`, dated),
    field('total_points', 'Total Points to Date', 'number', TOTAL, { join: score }),
    field('recorded_on', 'Recorded On', 'date', sql`day.recorded_on`, daily),
    field(
      'recorded_at',
      'Recorded At',
      'datetime',
      localTime(promotion, sql`day.recorded_at`),
      daily,
    ),
    field('week', 'Week', 'number', programWeek(promotion, sql`day.recorded_on`), daily),
    field('day_points', 'Points That Day', 'number', sql`day.points`, daily),
    field('day_logs', 'Activities That Day', 'number', sql`day.logs`, daily),
    field('day_activities', 'Activity Names', 'text', sql`day.activities`, daily),
  ];
}

export async function milestoneFields(promotion: PromotionRecord): Promise<Field[]> {
  const goal = sql`${promotion.default_goal}::integer`;
  const reachedOn = sql`(
    select min(recorded_on) from (
      select recorded_on, sum(points) over (order by recorded_on) as so_far
      from point_entries where user_id = users.id and ${TOTAL} >= ${goal}) running
    where so_far >= ${goal})`;
  const levels = (await levelsOf(promotion))
    .toReversed()
    .map(({ name, points }) => sql`when ${TOTAL} >= ${points} then ${name}::text`);
  const level = sql`case when false then null ${sql.join(levels, sql` `)} end`;
  const badges = sql`(select count(*) from badge_awards where user_id = users.id)`;
  const scored = { join: score };
  return [
    field('reached_goal', 'Reached Goal', 'boolean', sql`${TOTAL} >= ${goal}`, scored),
    field('reached_goal_on', 'Reached Goal On', 'date', reachedOn, scored),
    field(
      'percent_of_goal',
      'Percent of Goal',
      'number',
      sql`${TOTAL} * 100 / nullif(${goal}, 0)`,
      scored,
    ),
    field('level', promotion.level_label, 'text', level, scored),
    field('badges', 'Badges Earned', 'number', badges),
    field('works_completed', 'Works Completed', 'number', sql`art.completed`, { join: art }),
    field('works_posted', 'Works in Gallery', 'number', sql`art.posted`, { join: art }),
    field('last_work_on', 'Latest Work Completed On', 'date', sql`art.last_day`, { join: art }),
  ];
}
