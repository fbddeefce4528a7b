import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { withdrawNotifications } from '../notifications/notify';
import { now } from '../platform/clock';
import { db, transaction } from '../platform/database/database';
import { conflict, forbidden, invalid } from '../platform/errors';
import type { Member } from '../users/member';
import { fullName } from '../users/present';
import { users } from '../users/tables';
import {
  conversationWith,
  lockConversation,
  note,
  requireReachable,
  requireRoomFor,
} from './conversations';
import {
  announce,
  isMembership,
  memberIdsOf,
  memberKey,
  notificationKey,
  seat,
  unseat,
} from './roster';
import { conversations, conversationMembers as members } from './tables';

async function namesOf(userIds: number[]): Promise<string> {
  const people = await db()
    .select()
    .from(users)
    .where(inArray(users.id, userIds))
    .orderBy(users.first_name);
  return new Intl.ListFormat('en-GB').format(people.map(fullName));
}

/** Records a group's new members and tells them. A group that has none is deleted. */
export async function settleGroup(id: number, memberIds: number[]): Promise<void> {
  const isIt = eq(conversations.id, id);
  if (memberIds.length === 0) await db().delete(conversations).where(isIt);
  else
    await db()
      .update(conversations)
      .set({ member_key: memberKey(memberIds) })
      .where(isIt);
  announce(id, memberIds);
}

/** Returns the id of the conversation that has them: from a direct or team one, another group. */
export function addMembers(member: Member, id: number, userIds: number[]): Promise<number> {
  return transaction(async () => {
    const conversation = await lockConversation(id, member.user.id);
    const present = await memberIdsOf(id);
    const newcomers = [...new Set(userIds)].filter((each) => !present.includes(each));
    if (newcomers.length === 0) return id;
    const everyone = [...present, ...newcomers];

    if (conversation.type !== 'g') {
      const group = await conversationWith(member, everyone);
      await db()
        .update(members)
        .set({ has_left: false })
        .where(and(eq(members.conversation_id, group.id), eq(members.user_id, member.user.id)));
      announce(group.id, everyone);
      return group.id;
    }
    requireRoomFor(everyone.length);
    await requireReachable(member, newcomers);
    await seat(conversation, newcomers);
    await note(id, member.user.id, 'added', await namesOf(newcomers));
    await settleGroup(id, everyone);
    return id;
  });
}

/** Returns whether the group is still open. Removing the last other member closes it. */
export function removeMembers({ user }: Member, id: number, userIds: number[]): Promise<boolean> {
  if (userIds.includes(user.id))
    throw invalid('To remove yourself, leave the conversation.', 'members');
  return transaction(async () => {
    const { type, creator_id } = await lockConversation(id, user.id);
    if (type !== 'g' || creator_id !== user.id) {
      throw forbidden('Only the person who started a group can remove its members.');
    }
    const present = await memberIdsOf(id);
    const going = present.filter((each) => userIds.includes(each));
    if (going.length === 0) return true;

    const staying = present.filter((each) => !going.includes(each));
    const isOpen = staying.length > 1;
    await unseat(id, isOpen ? going : present);
    if (isOpen) await note(id, user.id, 'removed', await namesOf(going));
    await settleGroup(id, isOpen ? staying : []);
    return isOpen;
  });
}

export function leave(userId: number, id: number): Promise<void> {
  return transaction(async () => {
    const { type } = await lockConversation(id, userId);
    if (type === 't') throw conflict("A team's conversation can be muted, but not left.");
    if (type === 'i') {
      await markSeen(userId, id);
      await db().update(members).set({ has_left: true }).where(isMembership(id, userId));
      return announce(id, [userId]);
    }
    await unseat(id, [userId]);
    await note(id, userId, 'left');
    await settleGroup(id, await memberIdsOf(id));
  });
}

export function rename(member: Member, id: number, name: string): Promise<void> {
  return transaction(async () => {
    const conversation = await lockConversation(id, member.user.id);
    if (conversation.type === 't') throw conflict("A team's conversation has the team's name.");
    if ((conversation.name ?? '') === name) return;
    const memberIds = await memberIdsOf(id);
    // A name is words too, and must not carry them past a block.
    if (conversation.type === 'i') await requireReachable(member, memberIds);
    await db()
      .update(conversations)
      .set({ name: name || null })
      .where(eq(conversations.id, id));
    await note(id, member.user.id, 'renamed', name);
    announce(id, memberIds);
  });
}

/** The mark only moves forward, and never past the latest message. */
export async function markSeen(userId: number, id: number, upTo?: number): Promise<void> {
  const target = sql`(select least(last_sequence, ${upTo ?? null}::int) from ${conversations} c where c.id = ${id})`;
  const moved = await db()
    .update(members)
    .set({ seen_sequence: target, seen_at: now() })
    .where(and(isMembership(id, userId), lt(members.seen_sequence, target)))
    .returning();
  if (moved.length === 0) return;
  await withdrawNotifications(notificationKey(id), userId);
  announce(id, [userId]);
}

export async function setMuted(userId: number, ids: number[], muted: boolean): Promise<void> {
  const changed = await db()
    .update(members)
    .set({ muted })
    .where(
      and(
        eq(members.user_id, userId),
        inArray(members.conversation_id, ids),
        eq(members.muted, !muted),
      ),
    )
    .returning();
  for (const { conversation_id } of changed) announce(conversation_id, [userId]);
}
