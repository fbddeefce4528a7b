import { FRIEND_LIMITS } from '@brushwork/contracts/friends';
import { and, eq, inArray } from 'drizzle-orm';
import { findColleague } from '../blocks/colleagues';
import { now } from '../platform/clock';
import { db, onlyRow, transaction } from '../platform/database/database';
import { conflict, forbidden } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { unlessRepeated } from '../platform/repeats';
import type { Member } from '../users/member';
import { users } from '../users/tables';
import { announceChange, mailInvitation } from './announce';
import {
  changeFriendship,
  lockFriendship,
  openRequest,
  repeatRequest,
  sendRequest,
} from './requests';
import { friendships } from './tables';

const INVITATIONS: RateLimit = {
  name: 'invitations',
  max: FRIEND_LIMITS.invitationsPerDay,
  windowMinutes: 24 * 60,
  message: `You can send ${FRIEND_LIMITS.invitationsPerDay} invitations a day.`,
};

async function mailOnceAnHour(member: Member, address: string, message: string): Promise<void> {
  await unlessRepeated(['invitation', member.user.id, address], async () => {
    await spend(INVITATIONS, member.user.id);
    await mailInvitation(member, address, message);
  });
  announceChange(member.user.id);
}

/** An address that has an account gets an ordinary request. Returns the friendship's id. */
export function invite(member: Member, address: string, message: string): Promise<number> {
  const { user, promotion } = member;
  return transaction(async () => {
    const colleague = await findColleague(promotion.id, { email: address });
    if (colleague && !promotion.flags.is_buddy_feature_displayed) {
      throw conflict('That person has already joined.');
    }
    if (colleague) return sendRequest(member, colleague, message);

    const invitation = await db()
      .insert(friendships)
      .values({ friender_id: user.id, friend_email: address, message })
      .onConflictDoUpdate({
        target: [friendships.friend_email, friendships.friender_id],
        set: { message, updated_at: now() },
      })
      .returning();
    await mailOnceAnHour(member, address, message);
    return onlyRow(invitation).id;
  });
}

/** Sends a request or an invitation again. */
export function resend(member: Member, id: number): Promise<void> {
  return transaction(async () => {
    const request = await lockFriendship(id);
    if (request.friender_id !== member.user.id)
      throw forbidden('Only its sender can resend a request.');
    if (request.status === 'A') throw conflict('This request has already been accepted.');
    await changeFriendship(id, { status: 'P', updated_at: now() });
    if (request.friendee_id) await repeatRequest(member, request.friendee_id, request);
    if (request.friend_email) await mailOnceAnHour(member, request.friend_email, request.message);
  });
}

/** Turns the invitations to a member's address into requests, now that it is known to be theirs. */
export async function handOverInvitations({ user, promotion }: Member): Promise<void> {
  const waiting = await db()
    .select({ invitation: friendships, sender: users })
    .from(friendships)
    .innerJoin(users, eq(users.id, friendships.friender_id))
    .where(and(eq(friendships.friend_email, user.email), eq(users.promotion_id, promotion.id)))
    .orderBy(users.id);
  if (waiting.length === 0) return;

  const ids = waiting.map(({ invitation }) => invitation.id);
  await db().delete(friendships).where(inArray(friendships.id, ids));
  if (!promotion.flags.is_buddy_feature_displayed) return;
  for (const { invitation, sender } of waiting) {
    if (sender.id !== user.id)
      await openRequest({ user: sender, promotion }, user, invitation.message);
    announceChange(sender.id);
  }
}
