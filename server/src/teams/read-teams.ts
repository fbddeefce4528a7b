import type { Team, TeamInvite } from '@brushwork/contracts/api/teams';
import { and, count, desc, eq, inArray, isNotNull, type SQL, sql } from 'drizzle-orm';
import { competitionsOf } from '../competitions/queries';
import { imageOf } from '../files/addresses';
import type { PageWindow } from '../http/paging';
import { db, onlyRow } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import type { PromotionRecord } from '../promotions/queries';
import { teamWorks } from '../team-works/tables';
import { personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { isLive, requireTeam } from './locks';
import { standingsIn } from './standings';
import { type InviteRecord, type TeamRecord, teamInvites, teamMembers, teams } from './tables';

const NEIGHBOURS_EACH_SIDE = 2;

/** Two queries, however many teams. */
export async function presentTeams(
  promotion: PromotionRecord,
  rows: readonly TeamRecord[],
): Promise<Team[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const competitions = await competitionsOf(promotion.id);
  const members = await db()
    .select({ team_id: teamMembers.team_id, is_leader: teamMembers.is_leader, user: personColumns })
    .from(teamMembers)
    .innerJoin(users, eq(users.id, teamMembers.user_id))
    .where(inArray(teamMembers.team_id, ids))
    .orderBy(desc(teamMembers.is_leader), users.first_name, users.last_name, users.id);
  const finished = await db()
    .select({ team_id: teamWorks.team_id, works: count() })
    .from(teamWorks)
    .where(and(inArray(teamWorks.team_id, ids), isNotNull(teamWorks.completed_at)))
    .groupBy(teamWorks.team_id);

  return rows.map((team) => {
    const seats = competitions.find(({ id }) => id === team.competition_id)?.team_size_max ?? 0;
    const team_members = members
      .filter(({ team_id }) => team_id === team.id)
      .map(({ is_leader, user }) => ({ user_id: user.id, is_leader, user: presentPerson(user) }));
    return {
      ...team,
      image: imageOf(team.image_file_id),
      is_full: team.member_count >= seats,
      completed_works_count: finished.find(({ team_id }) => team_id === team.id)?.works ?? 0,
      leader: team_members.find(({ is_leader }) => is_leader)?.user ?? null,
      team_members,
    };
  });
}

export async function readTeam(promotion: PromotionRecord, id: number): Promise<Team> {
  return onlyRow(await presentTeams(promotion, [await requireTeam(promotion, id)]));
}

async function teamsById(promotion: PromotionRecord, ids: number[]): Promise<Map<number, Team>> {
  const rows = await db().select().from(teams).where(inArray(teams.id, ids));
  return new Map((await presentTeams(promotion, rows)).map((team) => [team.id, team]));
}

/** Smallest first, since those are the ones that need people. */
export async function listTeams(
  promotion: PromotionRecord,
  { competitionId, search }: { competitionId: number; search: string },
  { limit, offset }: PageWindow,
): Promise<{ rows: Team[]; total: number }> {
  const name = folded(sql`${teams.name}`);
  const listed = and(eq(teams.competition_id, competitionId), isLive(), hasEveryWord(name, search));
  const rows = await db()
    .select()
    .from(teams)
    .where(listed)
    .orderBy(teams.member_count, name, teams.id)
    .limit(limit)
    .offset(offset);
  return { rows: await presentTeams(promotion, rows), total: await db().$count(teams, listed) };
}

/** A team among those ranked next to it. A pending team has no rank, and so no neighbours. */
export async function neighboursOf(promotion: PromotionRecord, id: number): Promise<Team[]> {
  const standings = await standingsIn((await requireTeam(promotion, id)).competition_id);
  const place = standings.findIndex((row) => row.id === id);
  if (place < 0) return [];
  const near = standings.filter((_, index) => Math.abs(index - place) <= NEIGHBOURS_EACH_SIDE);
  const found = await teamsById(
    promotion,
    near.map((row) => row.id),
  );
  return near.flatMap((row) => {
    const team = found.get(row.id);
    return team ? [{ ...team, rank: row.rank }] : [];
  });
}

export async function presentInvites(
  promotion: PromotionRecord,
  rows: readonly InviteRecord[],
): Promise<TeamInvite[]> {
  if (rows.length === 0) return [];
  const found = await teamsById(
    promotion,
    rows.map(({ team_id }) => team_id),
  );
  const userIds = rows.flatMap(({ user_id }) => user_id ?? []);
  const people = await db().select(personColumns).from(users).where(inArray(users.id, userIds));
  return rows.flatMap((invite) => {
    const team = found.get(invite.team_id);
    const person = people.find(({ id }) => id === invite.user_id);
    const user = person ? presentPerson(person) : null;
    return team ? [{ ...invite, team, user, updated_at: invite.updated_at.toISOString() }] : [];
  });
}

/** Newest first. The condition may name the invitation's team. */
export async function openInvites(condition: SQL | undefined): Promise<InviteRecord[]> {
  const rows = await db()
    .select({ invite: teamInvites })
    .from(teamInvites)
    .innerJoin(teams, eq(teams.id, teamInvites.team_id))
    .where(and(eq(teamInvites.status, 'U'), condition))
    .orderBy(desc(teamInvites.id));
  return rows.map(({ invite }) => invite);
}
