import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { and, eq, sql } from 'drizzle-orm';
import { addDays } from '../calendar/days';
import { instantIn } from '../calendar/zones';
import { freezeDay, isFrozen } from '../competitions/phases';
import { competitionsOf } from '../competitions/queries';
import type { CompetitionRecord } from '../competitions/tables';
import { now } from '../platform/clock';
import { db, prepared } from '../platform/database/database';
import { statement, unseen } from '../platform/database/statement';
import { domainEvent } from '../platform/domain-events';
import type { PointsChange } from '../points/ledger';
import { promotionToday } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';
import { teamWorks } from '../team-works/tables';
import { announceTeam } from './announce';
import { type TeamRecord, teamMembers, teams } from './tables';

/*
 * Scores are recounted from the ledger under the team's lock, never added to. Whoever takes the
 * lock last has seen every earlier commit, so the stored numbers cannot drift.
 */

/** A teammate's points have finished a week's painting. Emitted with the team's lock held. */
export const teamWorkCompleted = domainEvent<{ team: TeamRecord; week: number }>();

const { placeholder } = sql;
const teamIds = unseen('team_ids', 'int[]');

const countWeeks = statement(
  'count_team_weeks',
  sql`
    update team_members m set weekly_points = array(
      select coalesce(earned.points, 0)::int
      from generate_series(0, (c.competition_ends_on - c.competition_starts_on) / 7) week
      left join (
        select (e.recorded_on - c.competition_starts_on) / 7 as week, sum(e.points) as points
        from point_entries e
        where e.user_id = m.user_id
          and e.recorded_on between c.competition_starts_on and c.competition_ends_on
          and e.created_at < ${placeholder('before')}
        group by 1) earned using (week)
      order by week)
    from competitions c
    where c.id = m.competition_id and m.team_id = any(${teamIds})
      and m.user_id = coalesce(${unseen('user_id', 'int')}, m.user_id)`,
);

/** Writes only the weeks that have changed. `finished` lists those that it has just completed. */
const addUp = statement<{ id: number; user_ids: number[]; finished: number[] }>(
  'add_up_teams',
  sql`
    with weeks as (
      select t.id as team_id, w.week, sum(w.points) as earned, least(c.works_value,
        sum(least(greatest(w.points, 0), ceil(c.works_value::numeric / t.member_count)))) as given,
        case when t.status = ${TEAM_STATUS.official} then c.works_value end as goal
      from teams t
      join competitions c on c.id = t.competition_id
      join team_members m on m.team_id = t.id
      cross join unnest(m.weekly_points) with ordinality w(points, week)
      where t.id = any(${teamIds})
      group by t.id, w.week, c.works_value
    ), compared as (
      select weeks.*, old.points as old_points,
        given >= goal and old.completed_at is null as is_finished
      from weeks left join team_works old using (team_id, week)
    ), saved as (
      insert into team_works (team_id, week, points, completed_at)
      select team_id, week, given, case when is_finished then ${placeholder('now')}::timestamptz end
      from compared where is_finished or given is distinct from old_points
      on conflict (team_id, week) do update set points = excluded.points,
        completed_at = coalesce(team_works.completed_at, excluded.completed_at)
    )
    update teams t
    set total_points = s.total, avg_points = round(s.total::numeric / t.member_count, 1)
    from (
      select team_id, sum(earned) as total,
        coalesce(array_agg(week::int order by week) filter (where is_finished), '{}') as finished
      from compared group by team_id) s
    where t.id = s.team_id and t.id = any(${teamIds})
    returning t.id, s.finished, array(select user_id from team_members where team_id = t.id) as user_ids`,
);

interface Recount {
  /** Default: every member. */
  userId?: number;
  /** Leaves out points that were earned from this instant on. */
  before?: Date;
}

/** Needs the teams' locks. Returns the weeks whose paintings it has finished. */
export async function recount(team_ids: number[], only: Recount = {}): Promise<number[]> {
  const before = only.before?.toISOString() ?? 'infinity';
  await countWeeks({ team_ids, user_id: only.userId ?? null, before });
  const changed = await addUp({ team_ids, now: now().toISOString() });
  for (const { id, user_ids } of changed) announceTeam(id, user_ids);
  return changed.flatMap(({ finished }) => finished);
}

const lockOwnTeam = prepared((database) =>
  database
    .select({ team: teams })
    .from(teamMembers)
    .innerJoin(teams, eq(teams.id, teamMembers.team_id))
    .where(
      and(
        eq(teamMembers.user_id, placeholder('user_id')),
        eq(teamMembers.competition_id, placeholder('competition_id')),
      ),
    )
    .for('no key update', { of: teams })
    .prepare('lock_own_team'),
);

/** Makes no query unless a competition is between the opening of its enrolment and its freeze. */
export async function followPoints({ member }: PointsChange): Promise<void> {
  const { user, promotion } = member;
  for (const competition of await competitionsOf(promotion.id)) {
    const today = promotionToday(promotion);
    if (today < competition.enrollment_starts_on || isFrozen(competition, today)) continue;
    const [own] = await lockOwnTeam().execute({ user_id: user.id, competition_id: competition.id });
    if (!own) continue;
    for (const week of await recount([own.team.id], { userId: user.id })) {
      await teamWorkCompleted.emit({ team: own.team, week });
    }
  }
}

/** Works out every score and winner afresh, after a change of rules. Needs the competition's lock. */
export async function recomputeScores(
  promotion: PromotionRecord,
  competition: CompetitionRecord,
): Promise<void> {
  const locked = await db()
    .select({ id: teams.id })
    .from(teams)
    .where(eq(teams.competition_id, competition.id))
    .orderBy(teams.id)
    .for('no key update');
  const ids = locked.map(({ id }) => id);
  await db()
    .update(teamWorks)
    .set({ points: 0, completed_at: null })
    .where(sql`${teamWorks.team_id} = any(${sql.param(ids)}::int[])`);
  const before = instantIn(promotion.time_zone, addDays(freezeDay(competition), 1), '00:00');
  await recount(ids, { before });
}
