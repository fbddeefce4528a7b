import { FRIEND_LIMITS } from '@brushwork/contracts/friends';
import { eq } from 'drizzle-orm';
import { isBlockedBetween, lockPair } from '../blocks/blocks';
import { findColleague } from '../blocks/colleagues';
import { withdrawNotifications } from '../notifications/notify';
import { now } from '../platform/clock';
import { db, onlyRow, transaction } from '../platform/database/database';
import { conflict, forbidden, invalid, notFound } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { deedDone } from '../users/deeds';
import type { Member } from '../users/member';
import type { UserRecord } from '../users/tables';
import { announceAcceptance, announceChange, announceRequest, notificationKey } from './announce';
import { isBetween } from './friends';
import { type FriendshipRecord, friendships } from './tables';

const REQUESTS: RateLimit = {
  name: 'friend requests',
  max: FRIEND_LIMITS.requestsPerDay,
  windowMinutes: 24 * 60,
  message: `You can send ${FRIEND_LIMITS.requestsPerDay} requests a day.`,
};

export async function colleagueOf({ promotion }: Member, id: number): Promise<UserRecord> {
  const colleague = await findColleague(promotion.id, id);
  if (!colleague) throw invalid('That person could not be found.', 'friendee_id');
  return colleague;
}

export async function findFriendship(id: number): Promise<FriendshipRecord | undefined> {
  return (await db().select().from(friendships).where(eq(friendships.id, id)))[0];
}

/** The row as it is once the pair's other requests have finished. */
export async function lockFriendship(id: number): Promise<FriendshipRecord> {
  const seen = await findFriendship(id);
  if (seen?.friendee_id) await lockPair(seen.friender_id, seen.friendee_id);
  const [row] = await db().select().from(friendships).where(eq(friendships.id, id)).for('update');
  if (!row) throw notFound('Request');
  return row;
}

export async function changeFriendship(
  id: number,
  changes: Partial<Pick<FriendshipRecord, 'status' | 'updated_at'>>,
): Promise<void> {
  await db().update(friendships).set(changes).where(eq(friendships.id, id));
}

async function accept(member: Member, request: FriendshipRecord): Promise<void> {
  const { user, promotion } = member;
  const sender = await colleagueOf(member, request.friender_id);
  await changeFriendship(request.id, { status: 'A', updated_at: now() });
  await withdrawNotifications(notificationKey(request), user.id);
  await announceAcceptance(member, request);
  // In order of id, because listeners may lock each member's rows.
  for (const each of [user, sender].toSorted((a, b) => a.id - b.id)) {
    const subject = each === user ? sender.id : user.id;
    await deedDone.emit({ member: { user: each, promotion }, kind: 'buddies_added', subject });
  }
  announceChange(user.id, sender.id);
}

/**
 * Makes a request, or accepts the one that it crosses. Asking again changes nothing. Returns the
 * friendship's id, or undefined if there is a block. Call it in a transaction.
 */
export async function openRequest(
  member: Member,
  recipient: UserRecord,
  message: string,
): Promise<{ id: number; isNew: boolean } | undefined> {
  const { user } = member;
  await lockPair(user.id, recipient.id);
  if (await isBlockedBetween(user.id, recipient.id)) return undefined;

  const [existing] = await db().select().from(friendships).where(isBetween(user.id, recipient.id));
  if (existing) {
    if (existing.status !== 'A' && existing.friendee_id === user.id) await accept(member, existing);
    return { id: existing.id, isNew: false };
  }
  const values = { friender_id: user.id, friendee_id: recipient.id, message };
  const request = onlyRow(await db().insert(friendships).values(values).returning());
  await announceRequest(member, recipient, request);
  return { id: request.id, isNew: true };
}

export function sendRequest(
  member: Member,
  recipient: UserRecord,
  message: string,
): Promise<number> {
  if (recipient.id === member.user.id) throw invalid("You can't send a request to yourself.");
  return transaction(async () => {
    const request = await openRequest(member, recipient, message);
    if (!request) throw forbidden("You can't send a request to this person.");
    if (request.isNew) await spend(REQUESTS, member.user.id);
    return request.id;
  });
}

/** Declining leaves the request's time alone, and its sender hears nothing. */
export function answerRequest(member: Member, id: number, status: 'A' | 'D'): Promise<void> {
  const { user } = member;
  return transaction(async () => {
    const request = await lockFriendship(id);
    if (request.friendee_id !== user.id)
      throw forbidden('Only its recipient can answer a request.');
    if (request.status === status) return;
    if (request.status === 'A') throw conflict('You have already accepted this request.');
    if (status === 'A') return accept(member, request);
    await changeFriendship(id, { status });
    await withdrawNotifications(notificationKey(request));
    announceChange(user.id);
  });
}

export async function repeatRequest(
  member: Member,
  recipientId: number,
  request: FriendshipRecord,
): Promise<void> {
  await announceRequest(member, await colleagueOf(member, recipientId), request);
  await spend(REQUESTS, member.user.id);
}

async function remove(friendship: FriendshipRecord): Promise<void> {
  await db().delete(friendships).where(eq(friendships.id, friendship.id));
  await withdrawNotifications(notificationKey(friendship));
  announceChange(friendship.friender_id, friendship.friendee_id);
}

/** A recipient who deletes a request declines it, since its going would tell the sender. */
export function endFriendship(member: Member, id: number): Promise<void> {
  return transaction(async () => {
    const friendship = await lockFriendship(id);
    const isIncoming = friendship.status !== 'A' && friendship.friendee_id === member.user.id;
    await (isIncoming ? answerRequest(member, id, 'D') : remove(friendship));
  });
}

/** The caller holds the pair's lock. */
export async function separate(a: number, b: number): Promise<void> {
  const [friendship] = await db().select().from(friendships).where(isBetween(a, b));
  if (friendship) await remove(friendship);
}
