import { TEAM_PATHS, TEAM_STATUS, type TeamStatus } from '@brushwork/contracts/teams';
import { and, desc, eq, inArray, or } from 'drizzle-orm';
import { isFrozen } from '../competitions/phases';
import { competitionsOf, lockCompetition } from '../competitions/queries';
import type { CompetitionRecord } from '../competitions/tables';
import { withdrawNotifications } from '../notifications/notify';
import { db, onlyRow, transaction } from '../platform/database/database';
import { domainEvent } from '../platform/domain-events';
import { conflict } from '../platform/errors';
import { withMemberLock } from '../points/ledger';
import { promotionToday } from '../promotions/clock';
import type { Member } from '../users/member';
import { fullName } from '../users/present';
import { type UserRecord, users } from '../users/tables';
import { announceStanding } from './announce';
import { type HeldTeam, lockTeam, requireSeat } from './locks';
import { teamIn } from './membership';
import { keys, tell } from './notices';
import { recount } from './scores';
import { teamInvites, teamMembers, teams } from './tables';

/*
 * The rules that hold whoever asks. Those that bind only participants, such as enrolment dates,
 * are the callers' to check. Everything here needs the competition's lock.
 */

/** A team's members, name or status changed. A deleted team has no members. */
export const rosterChanged = domainEvent<HeldTeam & { userIds: number[] }>();

/** The leader first, then in the order in which they joined. */
export async function rosterOf(teamId: number): Promise<UserRecord[]> {
  const rows = await db()
    .select({ user: users })
    .from(teamMembers)
    .innerJoin(users, eq(users.id, teamMembers.user_id))
    .where(eq(teamMembers.team_id, teamId))
    .orderBy(desc(teamMembers.is_leader), teamMembers.created_at, teamMembers.user_id);
  return rows.map(({ user }) => user);
}

function statusWith(count: number, { promotion, competition, team }: HeldTeam): TeamStatus {
  const today = promotionToday(promotion);
  if (count >= competition.team_size_min) return TEAM_STATUS.official;
  if (count === 0 && !isFrozen(competition, today)) return TEAM_STATUS.deleted;
  return today <= competition.enrollment_ends_on ? TEAM_STATUS.pending : team.status;
}

/** Brings a team's count, status and scores in line with its roster. Needs the team's lock too. */
export async function settleRoster(held: HeldTeam): Promise<void> {
  const { promotion, competition, team: before } = held;
  const roster = await rosterOf(before.id);
  const userIds = roster.map(({ id }) => id);
  const team = onlyRow(
    await db()
      .update(teams)
      .set({ member_count: roster.length, status: statusWith(roster.length, held) })
      .where(eq(teams.id, before.id))
      .returning(),
  );
  if (!isFrozen(competition, promotionToday(promotion))) await recount([team.id]);

  if (team.status === TEAM_STATUS.deleted) await closeTeam(team.id);
  else if (team.status === TEAM_STATUS.pending) await withdrawNotifications(keys.official(team));
  else if (before.status !== TEAM_STATUS.official) {
    await tell(roster, {
      key: keys.official(team),
      title: `${team.name} is official`,
      message: 'Your team has enough members to compete, and paints a picture together each week.',
      link: TEAM_PATHS.myTeam,
    });
  }
  announceStanding(team.id, userIds);
  await rosterChanged.emit({ ...held, team, userIds });
}

async function closeTeam(id: number): Promise<void> {
  const invites = await db().delete(teamInvites).where(eq(teamInvites.team_id, id)).returning();
  announceStanding(
    id,
    invites.flatMap(({ user_id }) => user_id ?? []),
  );
  await withdrawNotifications(keys.team({ id }));
}

async function cancelOpenInvites({ competition }: HeldTeam, user: UserRecord): Promise<void> {
  const rivals = db()
    .select({ id: teams.id })
    .from(teams)
    .where(eq(teams.competition_id, competition.id));
  const cancelled = await db()
    .delete(teamInvites)
    .where(
      and(
        or(eq(teamInvites.user_id, user.id), eq(teamInvites.email, user.email)),
        eq(teamInvites.status, 'U'),
        inArray(teamInvites.team_id, rivals),
      ),
    )
    .returning();
  for (const invite of cancelled) {
    await withdrawNotifications(keys.invite(invite));
    const [leader] = await rosterOf(invite.team_id);
    if (leader) announceStanding(invite.team_id, [leader.id]);
  }
}

/** The first member leads. Joining cancels the person's other invitations and requests. */
export async function addMember(held: HeldTeam, user: UserRecord): Promise<void> {
  const { promotion, competition, team } = held;
  if (await teamIn(competition.id, user.id)) {
    throw conflict(`${fullName(user)} is already on a team.`);
  }
  requireSeat(held);
  // Waits for a log of theirs that is under way, which the recount would not see.
  await withMemberLock({ user, promotion }, async () => {
    await lockTeam(team.id);
    await db()
      .insert(teamMembers)
      .values({
        user_id: user.id,
        competition_id: competition.id,
        team_id: team.id,
        is_leader: team.member_count === 0,
      });
    await cancelOpenInvites(held, user);
    await settleRoster(held);
  });
}

export async function makeLeader({ team }: HeldTeam, userId: number): Promise<void> {
  await lockTeam(team.id);
  const onTeam = eq(teamMembers.team_id, team.id);
  // In two steps, because the index that allows one leader is checked row by row.
  const members = await db()
    .update(teamMembers)
    .set({ is_leader: false })
    .where(onTeam)
    .returning();
  onlyRow(
    await db()
      .update(teamMembers)
      .set({ is_leader: true })
      .where(and(onTeam, eq(teamMembers.user_id, userId)))
      .returning(),
  );
  await withdrawNotifications(keys.leader(team));
  announceStanding(
    team.id,
    members.map(({ user_id }) => user_id),
  );
}

/** A leader's place goes to the longest-standing member. A team left empty is deleted. */
export async function dropMember(held: HeldTeam, userId: number): Promise<void> {
  const { team } = held;
  await lockTeam(team.id);
  const [dropped] = await db()
    .delete(teamMembers)
    .where(and(eq(teamMembers.team_id, team.id), eq(teamMembers.user_id, userId)))
    .returning();
  if (!dropped) return;
  const [heir] = dropped.is_leader ? await rosterOf(team.id) : [];
  if (heir) await makeLeader(held, heir.id);
  await withdrawNotifications(keys.team(team), userId);
  await withdrawNotifications(keys.member(team, userId));
  announceStanding(team.id, [userId]);
  await settleRoster(held);
}

/** Keeps the team's row, and frees its name and its members. Returns who they were. */
export async function disband(held: HeldTeam): Promise<UserRecord[]> {
  const { team } = held;
  await lockTeam(team.id);
  const roster = await rosterOf(team.id);
  await db().delete(teamMembers).where(eq(teamMembers.team_id, team.id));
  const deleted = { status: TEAM_STATUS.deleted, member_count: 0 };
  await db().update(teams).set(deleted).where(eq(teams.id, team.id));
  await closeTeam(team.id);
  announceStanding(
    team.id,
    roster.map(({ id }) => id),
  );
  await rosterChanged.emit({ ...held, team: { ...team, ...deleted }, userIds: [] });
  return roster;
}

/**
 * Takes a person off all their teams, in any phase, and passes on their leadership. For erasure:
 * call it before anything that takes the member's lock. Frozen scores stay as they are.
 */
export function removeFromTeams({ user, promotion }: Member): Promise<void> {
  return transaction(async () => {
    const locked: CompetitionRecord[] = [];
    for (const { id } of await competitionsOf(promotion.id)) locked.push(await lockCompetition(id));
    await withMemberLock({ user, promotion }, async () => {
      for (const competition of locked) {
        const team = await teamIn(competition.id, user.id);
        if (team) await dropMember({ promotion, competition, team }, user.id);
      }
    });
    const invites = await db()
      .delete(teamInvites)
      .where(eq(teamInvites.user_id, user.id))
      .returning();
    for (const invite of invites) await withdrawNotifications(keys.invite(invite));
  });
}
