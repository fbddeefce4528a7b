import { TEAM_PATHS } from '@brushwork/contracts/teams';
import { and, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import { notBlockedWith } from '../blocks/blocks';
import { lockCompetition, requireCompetition } from '../competitions/queries';
import { idsWithin, locationTree, topLevelOf } from '../locations/tree';
import { db, transaction } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import type { Member } from '../users/member';
import { fullName } from '../users/present';
import { type UserRecord, users } from '../users/tables';
import { type HeldTeam, requireEnrollment, requireLeader, withTeam } from './locks';
import { teamIn } from './membership';
import { keys, tell, tellAndMail } from './notices';
import { addMember, disband, dropMember, makeLeader, rosterOf } from './roster';
import { teamMembers, teams } from './tables';

/** Adds a member, and tells the others. `actorId` is whoever said yes. */
export async function welcome(held: HeldTeam, user: UserRecord, actorId: number): Promise<void> {
  const { team } = held;
  const others = await rosterOf(team.id);
  await addMember(held, user);
  await tell(others, {
    key: keys.member(team, user.id),
    title: 'A new teammate',
    message: `${fullName(user)} has joined ${team.name}.`,
    link: TEAM_PATHS.myTeam,
    actorId,
  });
}

/** Joins the fullest team that accepts anyone: led from the member's location, or region, if one is. */
export function findMeATeam({ user, promotion }: Member): Promise<number> {
  return transaction(async () => {
    const competition = await lockCompetition((await requireCompetition(promotion)).id);
    const own = await teamIn(competition.id, user.id);
    if (own) return own.id;
    requireEnrollment({ promotion, competition });

    const tree = await locationTree(promotion.id);
    const region = idsWithin(tree, topLevelOf(tree, user.location_id)?.id ?? null);
    const nearness = sql`case when ${users.location_id} = ${user.location_id} then 2
      when ${inArray(users.location_id, region)} then 1 else 0 end`;
    const [found] = await db()
      .select({ team: teams })
      .from(teams)
      .innerJoin(
        teamMembers,
        and(eq(teamMembers.team_id, teams.id), eq(teamMembers.is_leader, true)),
      )
      .innerJoin(users, eq(users.id, teamMembers.user_id))
      .where(
        and(
          eq(teams.competition_id, competition.id),
          eq(teams.accepts_anyone, true),
          notBlockedWith(user.id, users.id),
          lt(teams.member_count, competition.team_size_max),
        ),
      )
      .orderBy(desc(nearness), desc(teams.member_count), teams.id)
      .limit(1);
    if (!found)
      throw conflict('No team is open to anyone just now. Ask to join one, or start your own.');
    await welcome({ promotion, competition, team: found.team }, user, user.id);
    return found.team.id;
  });
}

export function handOver({ user, promotion }: Member, id: number, heirId: number): Promise<void> {
  return withTeam(promotion, id, async (held) => {
    const { team } = held;
    const roster = await rosterOf(id);
    const heir = roster.find((member) => member.id === heirId);
    const isRepeat = heir === roster[0] && roster.some((member) => member.id === user.id);
    if (isRepeat) return;
    await requireLeader(team, user.id);
    if (!heir) throw notFound('Team member');

    await makeLeader(held, heirId);
    await tellAndMail(promotion, [heir], {
      key: keys.leader(team),
      title: `You now lead ${team.name}`,
      message: "You can edit the team, change its picture and answer people's requests to join.",
      link: TEAM_PATHS.manage,
    });
  });
}

/** Leaving, or being removed by the leader. Nothing happens to someone who has already gone. */
export function removeMember(
  { user, promotion }: Member,
  id: number,
  memberId: number,
): Promise<void> {
  return withTeam(promotion, id, async (held) => {
    const { team } = held;
    if (memberId !== user.id) await requireLeader(team, user.id);
    const roster = await rosterOf(id);
    const leaver = roster.find((member) => member.id === memberId);
    if (!leaver) return;
    requireEnrollment(held);
    if (leaver === roster[0] && roster.length > 1) {
      throw conflict('Make someone else the leader before you leave.');
    }

    await dropMember(held, memberId);
    await tellAndMail(promotion, [leaver], {
      key: keys.parting(team),
      title: `You are no longer on ${team.name}`,
      message: 'Its leader has removed you. You can join another team or start your own.',
      link: TEAM_PATHS.join,
      actorId: user.id,
    });
  });
}

export function deleteTeam({ user, promotion }: Member, id: number): Promise<void> {
  return withTeam(promotion, id, async (held) => {
    const { team } = held;
    await requireLeader(team, user.id);
    requireEnrollment(held);
    await tellAndMail(promotion, await disband(held), {
      key: keys.parting(team),
      title: `${team.name} has been deleted`,
      message: 'You can join another team or start your own.',
      link: TEAM_PATHS.join,
      actorId: user.id,
    });
  });
}
