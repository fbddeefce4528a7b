import { and, type Column, eq, getTableColumns, inArray, type SQL, sql } from 'drizzle-orm';
import { currentCompetition } from '../competitions/queries';
import { now } from '../platform/clock';
import { db, prepared } from '../platform/database/database';
import type { PromotionRecord } from '../promotions/queries';
import type { Member } from '../users/member';
import { type TeamRecord, teamMembers, teams } from './tables';

export interface OwnTeam extends TeamRecord {
  is_leader: boolean;
}

const selectOwnTeam = prepared((database) =>
  database
    .select({ ...getTableColumns(teams), is_leader: teamMembers.is_leader })
    .from(teamMembers)
    .innerJoin(teams, eq(teams.id, teamMembers.team_id))
    .where(
      and(
        eq(teamMembers.user_id, sql.placeholder('user_id')),
        eq(teamMembers.competition_id, sql.placeholder('competition_id')),
      ),
    )
    .prepare('select_own_team'),
);

export async function teamIn(competitionId: number, userId: number): Promise<OwnTeam | undefined> {
  return (await selectOwnTeam().execute({ user_id: userId, competition_id: competitionId }))[0];
}

/** A member's team, pending or official, in the current competition. None while teams are off. */
export async function teamOf({ user, promotion }: Member): Promise<OwnTeam | undefined> {
  const competition = await currentCompetition(promotion);
  return competition && teamIn(competition.id, user.id);
}

/** Those of some people who have a team in the current competition. */
export async function onTeamsAmong(
  promotion: PromotionRecord,
  userIds: number[],
): Promise<number[]> {
  const competition = await currentCompetition(promotion);
  if (!competition) return [];
  const rows = await db()
    .select({ id: teamMembers.user_id })
    .from(teamMembers)
    .where(
      and(eq(teamMembers.competition_id, competition.id), inArray(teamMembers.user_id, userIds)),
    );
  return rows.map(({ id }) => id);
}

/**
 * Holds where `column` names someone on the user's team in the current competition, the user
 * included. It does not look at `is_teams_enabled`.
 */
export function isTeammateOf(userId: number, column: Column | SQL): SQL {
  return sql`${column} in (
    select mate.user_id from team_members own
    join team_members mate on mate.team_id = own.team_id
    where own.user_id = ${userId} and own.competition_id = (
      select c.id from competitions c
      join promotions p on p.id = c.promotion_id
      join users u on u.promotion_id = p.id and u.id = ${userId}
      where c.enrollment_starts_on <= (${now().toISOString()}::timestamptz at time zone p.time_zone)::date
      order by c.enrollment_starts_on desc limit 1))`;
}
