import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { withdrawNotifications } from '../notifications/notify';
import { db } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { type ConversationRecord, conversationMembers as members } from './tables';

export const notificationKey = (conversationId: number): string => `message:${conversationId}`;

export const memberKey = (userIds: readonly number[]): string =>
  [...new Set(userIds)].toSorted((a, b) => a - b).join(',');

export function isMembership(conversationId: number, userId: number): SQL | undefined {
  return and(
    eq(members.conversation_id, conversationId),
    eq(members.user_id, userId),
    eq(members.has_left, false),
  );
}

export async function memberIdsOf(conversationId: number): Promise<number[]> {
  const rows = await db()
    .select({ id: members.user_id })
    .from(members)
    .where(eq(members.conversation_id, conversationId));
  return rows.map(({ id }) => id);
}

/**
 * Hints go to people, not to a room of the conversation's, so an open socket hears of it for
 * exactly as long as its user is a member. The session has the unread count.
 */
export function announce(conversationId: number, userIds: readonly number[]): void {
  for (const id of userIds) {
    push(rooms.inPerson(id), 'conversation.changed', { conversation_id: conversationId });
    push(rooms.inPerson(id), 'session.changed', {});
  }
}

/** They can read what came before, but it does not count as unread. */
export async function seat(
  { id, last_sequence }: ConversationRecord,
  userIds: readonly number[],
): Promise<void> {
  if (userIds.length === 0) return;
  await db()
    .insert(members)
    .values(
      userIds.map((user_id) => ({ conversation_id: id, user_id, seen_sequence: last_sequence })),
    );
}

export async function unseat(conversationId: number, userIds: readonly number[]): Promise<void> {
  if (userIds.length === 0) return;
  await db()
    .delete(members)
    .where(and(eq(members.conversation_id, conversationId), inArray(members.user_id, userIds)));
  for (const id of userIds) await withdrawNotifications(notificationKey(conversationId), id);
  announce(conversationId, userIds);
}
