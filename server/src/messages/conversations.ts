import { MESSAGE_LIMITS } from '@brushwork/contracts/messages';
import { and, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { notBlockedWith } from '../blocks/blocks';
import { isColleagueIn } from '../blocks/colleagues';
import { now } from '../platform/clock';
import { db, onlyRow } from '../platform/database/database';
import { forbidden, invalid, notFound } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import type { Member } from '../users/member';
import { fullName } from '../users/present';
import { users } from '../users/tables';
import { isMembership, memberKey, seat } from './roster';
import {
  type ConversationRecord,
  conversationMembers,
  conversations,
  type MessageRecord,
  messages,
} from './tables';

const { groupMembers, groupChangesPerHour } = MESSAGE_LIMITS;

const GROUP_CHANGES: RateLimit = {
  name: 'group changes',
  max: groupChangesPerHour,
  windowMinutes: 60,
  message: `You can start or change ${groupChangesPerHour} groups an hour.`,
};

/** Checks the membership again, since the user may have been removed while waiting for the lock. */
export async function lockConversation(id: number, userId: number): Promise<ConversationRecord> {
  const [conversation] = await db()
    .select()
    .from(conversations)
    .where(eq(conversations.id, id))
    .for('no key update');
  if (!conversation || (await db().$count(conversationMembers, isMembership(id, userId))) === 0) {
    throw notFound('Conversation');
  }
  return conversation;
}

/**
 * Gives a message the conversation's next sequence. The row stays locked until the commit, so a
 * reader who has seen one sequence has seen all before it, and `after` can miss nothing.
 */
export async function append(
  values: Omit<typeof messages.$inferInsert, 'sequence'>,
): Promise<MessageRecord> {
  const { sequence } = onlyRow(
    await db()
      .update(conversations)
      .set({ last_sequence: sql`${conversations.last_sequence} + 1`, active_at: now() })
      .where(eq(conversations.id, values.conversation_id))
      .returning({ sequence: conversations.last_sequence }),
  );
  return onlyRow(
    await db()
      .insert(messages)
      .values({ ...values, sequence })
      .returning(),
  );
}

/** Records in the thread what someone did to it. Nobody is ever kept from leaving. */
export async function note(
  conversationId: number,
  userId: number,
  action: Exclude<MessageRecord['action'], 'message'>,
  content = '',
): Promise<void> {
  await append({ conversation_id: conversationId, user_id: userId, action, content });
  if (action !== 'left') await spend(GROUP_CHANGES, userId);
}

export function requireRoomFor(memberCount: number): void {
  if (memberCount > groupMembers)
    throw invalid(`A group can have up to ${groupMembers} people.`, 'members');
}

/** Refuses anyone whom the member may not write to. */
export async function requireReachable(
  { user, promotion }: Member,
  userIds: readonly number[],
): Promise<void> {
  const isOpen = notBlockedWith(user.id, users.id);
  const found = await db()
    .select({ name: users.first_name })
    .from(users)
    .where(and(isColleagueIn(promotion.id), inArray(users.id, userIds), isOpen));
  if (found.length === userIds.length) return;

  const [blocked] = await db()
    .select()
    .from(users)
    .where(and(inArray(users.id, userIds), sql`not (${isOpen})`));
  if (blocked) throw forbidden(`You can't message ${fullName(blocked)}.`);
  throw invalid('That person could not be found.', 'members');
}

/** A condition on `conversations`. A group that has shrunk to two is not their direct one. */
export function hasJust(userIds: readonly number[]): SQL | undefined {
  const type = new Set(userIds).size > 2 ? 'g' : 'i';
  return and(eq(conversations.type, type), eq(conversations.member_key, memberKey(userIds)));
}

/** The locked conversation of a member and just these people, which is made if there is none. */
export async function conversationWith(
  member: Member,
  recipientIds: readonly number[],
): Promise<ConversationRecord> {
  const { user, promotion } = member;
  const others = [...new Set(recipientIds)].filter((id) => id !== user.id);
  if (others.length === 0) throw invalid('Choose someone else to write to.', 'members');
  const everyone = [user.id, ...others];
  requireRoomFor(everyone.length);
  await requireReachable(member, others);

  // There may be no row to lock yet, and two first messages must not make two conversations.
  const member_key = memberKey(everyone);
  await db().execute(sql`select pg_advisory_xact_lock(hashtextextended(${member_key}, 0))`);
  const [existing] = await db()
    .select()
    .from(conversations)
    .where(hasJust(everyone))
    .orderBy(desc(conversations.active_at), desc(conversations.id))
    .limit(1)
    .for('no key update');
  if (existing) return existing;

  const type = others.length > 1 ? 'g' : 'i';
  const created = onlyRow(
    await db()
      .insert(conversations)
      .values({ promotion_id: promotion.id, type, creator_id: user.id, member_key })
      .returning(),
  );
  await seat(created, everyone);
  if (type === 'g') await note(created.id, user.id, 'created');
  return created;
}
