import type { Invitation, InviteChange } from '@brushwork/contracts/api/teams';
import { TEAM_FEATURE_NAME, TEAM_PATHS } from '@brushwork/contracts/teams';
import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import { isBlockedBetween } from '../blocks/blocks';
import { isEnrolling } from '../competitions/phases';
import { currentCompetition } from '../competitions/queries';
import { withdrawNotifications } from '../notifications/notify';
import { now } from '../platform/clock';
import { db, onlyRow } from '../platform/database/database';
import { conflict, forbidden, invalid, notFound } from '../platform/errors';
import { promotionToday } from '../promotions/clock';
import type { Member } from '../users/member';
import { fullName } from '../users/present';
import { type UserRecord, users } from '../users/tables';
import { announceStanding } from './announce';
import { ALREADY_ON_TEAM } from './details';
import { sendInvite } from './invite-notices';
import { type HeldTeam, requireEnrollment, requireLeader, requireSeat, withTeam } from './locks';
import { teamIn } from './membership';
import { welcome } from './moves';
import { keys, tell, tellAndMail } from './notices';
import { rosterOf } from './roster';
import { type InviteRecord, teamInvites, teams } from './tables';

async function findUser(condition: SQL | undefined): Promise<UserRecord | undefined> {
  return (await db().select().from(users).where(condition))[0];
}

export async function findInvite(condition: SQL | undefined): Promise<InviteRecord | undefined> {
  return (await db().select().from(teamInvites).where(condition))[0];
}

function openInvite({ team }: HeldTeam, whose: SQL): Promise<InviteRecord | undefined> {
  return findInvite(and(eq(teamInvites.team_id, team.id), eq(teamInvites.status, 'U'), whose));
}

async function addInvite(
  values: Omit<typeof teamInvites.$inferInsert, 'updated_at'>,
): Promise<InviteRecord> {
  const row = { ...values, updated_at: now() };
  return onlyRow(await db().insert(teamInvites).values(row).returning());
}

async function saveInvite(id: number, changes: Partial<InviteRecord>): Promise<InviteRecord> {
  const values = { ...changes, updated_at: now() };
  return onlyRow(
    await db().update(teamInvites).set(values).where(eq(teamInvites.id, id)).returning(),
  );
}

export async function accept(
  held: HeldTeam,
  invite: InviteRecord,
  joiner: UserRecord,
  actorId: number,
): Promise<InviteRecord> {
  const { promotion, team } = held;
  const accepted = await saveInvite(invite.id, { status: 'A' });
  await welcome(held, joiner, actorId);
  await withdrawNotifications(keys.invite(invite));
  await tellAndMail(promotion, [joiner], {
    key: keys.member(team, joiner.id),
    title: `You are on ${team.name}`,
    message: 'Your request to join has been accepted.',
    link: TEAM_PATHS.myTeam,
    actorId,
  });
  return accepted;
}

/** Inviting someone again changes nothing. Inviting someone who has asked to join lets them in. */
export function inviteToTeam(
  { user, promotion }: Member,
  teamId: number,
  { user_id, email = '', message }: Invitation,
): Promise<InviteRecord> {
  return withTeam(promotion, teamId, async (held) => {
    await requireLeader(held.team, user.id);
    requireEnrollment(held);
    const guest = await findUser(
      and(
        eq(users.promotion_id, promotion.id),
        eq(users.awaits_verification, false),
        user_id
          ? eq(users.id, user_id)
          : and(eq(users.email, email), isNotNull(users.email_verified_at)),
      ),
    );
    if (guest ? await isBlockedBetween(user.id, guest.id) : user_id) {
      throw invalid("That person can't be invited.", user_id ? 'user_id' : 'email');
    }
    if (guest && (await teamIn(held.competition.id, guest.id))) {
      throw conflict(`${fullName(guest)} is already on a team.`);
    }
    requireSeat(held);

    const whose = guest ? eq(teamInvites.user_id, guest.id) : eq(teamInvites.email, email);
    const open = await openInvite(held, whose);
    if (guest && open?.invite_type === 'R') return accept(held, open, guest, user.id);
    if (open) return open;
    const to = guest ? { user_id: guest.id } : { email };
    const invite = await addInvite({ ...to, team_id: teamId, invite_type: 'I', message });
    await sendInvite(held, invite, { from: user, to: guest });
    return invite;
  });
}

/** A team that accepts anyone, or that has invited the member, lets them in at once. */
export function askToJoin(
  { user, promotion }: Member,
  teamId: number,
  message: string,
): Promise<InviteRecord> {
  return withTeam(promotion, teamId, async (held) => {
    requireEnrollment(held);
    if (await teamIn(held.competition.id, user.id)) throw conflict(ALREADY_ON_TEAM);
    requireSeat(held);
    const [leader] = await rosterOf(teamId);
    if (!leader) throw conflict('This team has no members yet. Ask a coordinator to add you.');
    if (await isBlockedBetween(user.id, leader.id))
      throw conflict("You can't ask to join this team.");

    const open = await openInvite(held, eq(teamInvites.user_id, user.id));
    const invite =
      open ?? (await addInvite({ team_id: teamId, user_id: user.id, invite_type: 'R', message }));
    if (invite.invite_type === 'I' || held.team.accepts_anyone) {
      return accept(held, invite, user, user.id);
    }
    if (!open) await sendInvite(held, invite, { from: user, to: leader });
    return invite;
  });
}

interface HeldInvite extends HeldTeam {
  invite: InviteRecord;
  /** Who made it and who is to answer. One is the leader; the other is missing for an address. */
  asker: UserRecord | undefined;
  asked: UserRecord | undefined;
}

async function withInvite<Result>(
  { promotion }: Member,
  id: number,
  work: (held: HeldInvite) => Promise<Result>,
): Promise<Result> {
  const first = await findInvite(eq(teamInvites.id, id));
  if (!first) throw notFound('Invitation');
  return withTeam(promotion, first.team_id, async (held) => {
    const invite = await findInvite(eq(teamInvites.id, id));
    if (!invite) throw conflict('That invitation or request is no longer open.');
    const [leader] = await rosterOf(invite.team_id);
    const person = invite.user_id ? await findUser(eq(users.id, invite.user_id)) : undefined;
    const [asker, asked] = invite.invite_type === 'I' ? [leader, person] : [person, leader];
    return work({ ...held, invite, asker, asked });
  });
}

function requireOpen({ status }: InviteRecord): void {
  if (status === 'U') return;
  throw conflict(`That has already been ${status === 'A' ? 'accepted' : 'declined'}.`);
}

async function forget({ invite, asker, asked }: HeldInvite): Promise<void> {
  await withdrawNotifications(keys.invite(invite));
  announceStanding(
    invite.team_id,
    [asker, asked].flatMap((party) => party?.id ?? []),
  );
}

/** Gives an answer, or without one, resends. The same answer given again changes nothing. */
export function changeInvite(
  member: Member,
  id: number,
  { status }: InviteChange,
): Promise<InviteRecord> {
  const { user } = member;
  return withInvite(member, id, async (held) => {
    const { invite, asker, asked } = held;
    if ((status ? asked : asker)?.id !== user.id) throw forbidden();
    if (invite.status === status) return invite;
    requireOpen(invite);
    if (status === 'D') {
      await forget(held);
      return saveInvite(id, { status });
    }

    requireEnrollment(held);
    requireSeat(held);
    const joiner = invite.invite_type === 'I' ? asked : asker;
    if (status && joiner) return accept(held, invite, joiner, user.id);
    if (asked && (await isBlockedBetween(user.id, asked.id)))
      throw conflict("That can't be resent.");
    await sendInvite(held, invite, { from: user, to: asked });
    return saveInvite(id, { resent: true });
  });
}

export function withdrawInvite(member: Member, id: number): Promise<void> {
  return withInvite(member, id, async (held) => {
    if (held.asker?.id !== member.user.id) throw forbidden();
    requireOpen(held.invite);
    await db().delete(teamInvites).where(eq(teamInvites.id, id));
    await forget(held);
  });
}

/**
 * Gives a member the invitations that were sent to their address, now that it is known as theirs.
 * It changes no roster, and takes no lock on the competition: verifying already holds later ones.
 */
export async function claimInvites({ user, promotion }: Member): Promise<void> {
  const competition = await currentCompetition(promotion);
  if (!competition || !isEnrolling(competition, promotionToday(promotion))) return;
  const waiting = await db()
    .select({ invite: teamInvites, team: teams })
    .from(teamInvites)
    .innerJoin(teams, eq(teams.id, teamInvites.team_id))
    .where(and(eq(teamInvites.email, user.email), eq(teams.competition_id, competition.id)));
  if (waiting.length === 0) return;

  const hasTeam = (await teamIn(competition.id, user.id)) !== undefined;
  for (const { invite, team } of waiting) {
    const held = { promotion, competition, team };
    const row = eq(teamInvites.id, invite.id);
    if (hasTeam || (await openInvite(held, eq(teamInvites.user_id, user.id)))) {
      await db().delete(teamInvites).where(row);
      continue;
    }
    const claimed = { user_id: user.id, email: null };
    if ((await db().update(teamInvites).set(claimed).where(row).returning()).length === 0) continue;
    announceStanding(team.id, [user.id]);
    await tell([user], {
      key: keys.invite(invite),
      title: `You are invited to join ${team.name}`,
      message: `Accept or decline in ${TEAM_FEATURE_NAME}.`,
      link: TEAM_PATHS.join,
    });
  }
}
