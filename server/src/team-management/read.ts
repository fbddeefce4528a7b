import type { ManagedTeam } from '@brushwork/contracts/api/team-management';
import type { Team } from '@brushwork/contracts/api/teams';
import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { and, desc, eq, inArray, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import { competitionsOf } from '../competitions/queries';
import { BY_NAME, matchesNameOrAddress, nameOf, teamIdIn } from '../dashboard/people';
import { isInScope, type Scope } from '../dashboard/scope';
import { withRevision } from '../editing/revisions';
import type { PageWindow } from '../http/paging';
import { db, onlyRow } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { notFound } from '../platform/errors';
import { isLive } from '../teams/locks';
import { openInvites, presentInvites, presentTeams } from '../teams/read-teams';
import { type TeamRecord, teamInvites, teamMembers, teams } from '../teams/tables';
import { users } from '../users/tables';

interface Listed<Row> {
  rows: Row[];
  total: number;
}

/** A team is where its leader is, as on the leaderboard. */
function isLedFrom(scope: Scope): SQL | undefined {
  if (!scope.locationIds) return undefined;
  const led = db()
    .select({ id: teamMembers.team_id })
    .from(teamMembers)
    .innerJoin(users, eq(users.id, teamMembers.user_id))
    .where(and(teamMembers.is_leader, isInScope(scope)));
  return inArray(teams.id, led);
}

/** A bare address has no location, so only those who see the whole promotion see it. */
function isInviteShownIn(scope: Scope): SQL | undefined {
  return scope.locationIds ? isNotNull(teamInvites.user_id) : undefined;
}

export async function countTeams(
  scope: Scope,
  competitionId: number,
): Promise<Record<'official' | 'pending' | 'members', number>> {
  const having = (status: number): SQL<number> =>
    sql`count(*) filter (where ${teams.status} = ${status})::int`;
  return onlyRow(
    await db()
      .select({
        official: having(TEAM_STATUS.official),
        pending: having(TEAM_STATUS.pending),
        members: sql<number>`coalesce(sum(${teams.member_count}), 0)::int`,
      })
      .from(teams)
      .where(and(eq(teams.competition_id, competitionId), isLedFrom(scope))),
  );
}

export async function listManagedTeams(
  scope: Scope,
  wanted: { competitionId: number; inc_deleted: boolean; search?: string },
  { limit, offset }: PageWindow,
): Promise<Listed<Team>> {
  const isListed = and(
    eq(teams.competition_id, wanted.competitionId),
    isLedFrom(scope),
    wanted.inc_deleted ? undefined : isLive(),
    hasEveryWord(folded(sql`${teams.name}`), wanted.search ?? ''),
  );
  const rows = await db()
    .select()
    .from(teams)
    .where(isListed)
    .orderBy(desc(isLive()), desc(teams.status), desc(teams.avg_points), teams.id)
    .limit(limit)
    .offset(offset);
  return {
    rows: await presentTeams(scope.promotion, rows),
    total: await db().$count(teams, isListed),
  };
}

/** Deleted or not. */
export async function requireTeamIn(scope: Scope, id: number): Promise<TeamRecord> {
  const competitionIds = (await competitionsOf(scope.promotion.id)).map((one) => one.id);
  const [team] = await db()
    .select()
    .from(teams)
    .where(and(eq(teams.id, id), inArray(teams.competition_id, competitionIds), isLedFrom(scope)));
  if (!team) throw notFound('Team');
  return team;
}

export async function readManagedTeam(scope: Scope, id: number): Promise<ManagedTeam> {
  const record = await requireTeamIn(scope, id);
  const { name, motto, image_file_id, accepts_anyone } = record;
  const team = onlyRow(await presentTeams(scope.promotion, [record]));
  const seats = await db().select().from(teamMembers).where(eq(teamMembers.team_id, id));
  const pointsOf = (userId: number): number =>
    (seats.find(({ user_id }) => user_id === userId)?.weekly_points ?? []).reduce(
      (sum, points) => sum + points,
      0,
    );
  return {
    ...team,
    ...withRevision({ name, motto, image_file_id, accepts_anyone }),
    team_members: team.team_members.map((one) => ({ ...one, points: pointsOf(one.user_id) })),
    invites: await presentInvites(
      scope.promotion,
      await openInvites(and(eq(teams.id, id), isInviteShownIn(scope))),
    ),
  };
}

export async function listCandidates(
  scope: Scope,
  { competition_id }: TeamRecord,
  search: string,
  { limit, offset }: PageWindow,
): Promise<Listed<{ id: number; full_name: string; email: string }>> {
  const isFree = and(
    isInScope(scope),
    isNull(teamIdIn(competition_id)),
    matchesNameOrAddress(search),
  );
  const rows = await db()
    .select({ id: users.id, full_name: nameOf(users), email: users.email })
    .from(users)
    .where(isFree)
    .orderBy(...BY_NAME)
    .limit(limit)
    .offset(offset);
  return { rows, total: await db().$count(users, isFree) };
}
