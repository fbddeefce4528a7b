import { TEAM_PATHS, TEAM_STATUS } from '@brushwork/contracts/teams';
import { and, eq } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { findColleague } from '../blocks/colleagues';
import { withdrawNotifications } from '../notifications/notify';
import { db } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { announceStanding } from '../teams/announce';
import { requireFreeName } from '../teams/details';
import { accept, findInvite } from '../teams/invites';
import type { HeldTeam } from '../teams/locks';
import { welcome } from '../teams/moves';
import { keys, tellAndMail } from '../teams/notices';
import { disband, dropMember, makeLeader, rosterOf } from '../teams/roster';
import { type InviteRecord, teamInvites, teams } from '../teams/tables';
import type { UserRecord } from '../users/tables';

/* Staff change teams in any phase, where participants are held to enrolment. */

/** A team whose competition is locked, and who is changing it. */
export interface TeamEdit extends HeldTeam {
  actorId: number;
}

async function requireParticipant({ promotion }: HeldTeam, id: number): Promise<UserRecord> {
  const person = await findColleague(promotion.id, id);
  if (!person) throw notFound('Participant');
  noteForAudit({ about_user_id: id });
  return person;
}

export async function addToTeam(edit: TeamEdit, userId: number): Promise<void> {
  const { promotion, team, actorId } = edit;
  const person = await requireParticipant(edit, userId);
  if ((await rosterOf(team.id)).some(({ id }) => id === userId)) return;
  await welcome(edit, person, actorId);
  await tellAndMail(promotion, [person], {
    key: keys.member(team, userId),
    title: `You are on ${team.name}`,
    message: 'A coordinator has added you to the team.',
    link: TEAM_PATHS.myTeam,
    actorId,
  });
}

export async function removeFromTeam(edit: TeamEdit, userId: number): Promise<void> {
  const { promotion, team, actorId } = edit;
  const leaver = (await rosterOf(team.id)).find(({ id }) => id === userId);
  if (!leaver) return;
  noteForAudit({ about_user_id: userId });
  await dropMember(edit, userId);
  await tellAndMail(promotion, [leaver], {
    key: keys.parting(team),
    title: `You are no longer on ${team.name}`,
    message: 'A coordinator has removed you from the team.',
    link: TEAM_PATHS.join,
    actorId,
  });
}

export async function confirmLeader(edit: TeamEdit, userId: number): Promise<void> {
  const { promotion, team, actorId } = edit;
  const roster = await rosterOf(team.id);
  const heir = roster.find(({ id }) => id === userId);
  if (!heir) throw notFound('Team member');
  if (heir === roster[0]) return;
  noteForAudit({ about_user_id: userId });
  await makeLeader(edit, userId);
  await tellAndMail(promotion, [heir], {
    key: keys.leader(team),
    title: `You now lead ${team.name}`,
    message: 'A coordinator has made you its leader.',
    link: TEAM_PATHS.manage,
    actorId,
  });
}

async function requireOpenInvite({ team }: HeldTeam, id: number): Promise<InviteRecord> {
  const invite = await findInvite(
    and(eq(teamInvites.id, id), eq(teamInvites.team_id, team.id), eq(teamInvites.status, 'U')),
  );
  if (!invite) throw conflict('That invitation or request is no longer open.');
  return invite;
}

export async function acceptInvite(edit: TeamEdit, id: number): Promise<void> {
  const invite = await requireOpenInvite(edit, id);
  if (!invite.user_id) throw conflict('That person has not registered yet.');
  if (invite.invite_type === 'I') return addToTeam(edit, invite.user_id);
  await accept(edit, invite, await requireParticipant(edit, invite.user_id), edit.actorId);
}

export async function removeInvite(edit: TeamEdit, id: number): Promise<void> {
  const invite = await requireOpenInvite(edit, id);
  await db().delete(teamInvites).where(eq(teamInvites.id, id));
  await withdrawNotifications(keys.invite(invite));
  const [leader] = await rosterOf(invite.team_id);
  const parties = [leader?.id, invite.user_id].flatMap((party) => party ?? []);
  announceStanding(invite.team_id, parties);
}

export async function deleteTeam(edit: TeamEdit): Promise<void> {
  const { promotion, team, actorId } = edit;
  noteForAudit({ action: 'Delete a team' });
  await tellAndMail(promotion, await disband(edit), {
    key: keys.parting(team),
    title: `${team.name} has been deleted`,
    message: 'A coordinator has deleted the team.',
    link: TEAM_PATHS.join,
    actorId,
  });
}

/** Deleting freed its members, so it comes back empty. */
export async function undeleteTeam({ team }: TeamEdit): Promise<void> {
  noteForAudit({ action: 'Undelete a team' });
  await requireFreeName(team.competition_id, team.name, team.id);
  await db()
    .update(teams)
    .set({ status: TEAM_STATUS.pending, total_points: 0, avg_points: 0 })
    .where(eq(teams.id, team.id));
}
