import { and, eq, inArray, not, or } from 'drizzle-orm';
import { notBlockedWith } from '../blocks/blocks';
import { db } from '../platform/database/database';
import { mentions, withoutName } from '../privacy/mentions';
import type { UserRecord } from '../users/tables';
import { settleGroup } from './manage';
import { announce, memberIdsOf, unseat } from './roster';
import { conversations, conversationMembers as members, messages } from './tables';

/** Their photos go, and with them a message that had no words. */
async function dropMessages(userId: number): Promise<void> {
  // A block goes with the account, and would otherwise stop hiding what they wrote.
  const withBlock = db()
    .select({ id: members.conversation_id })
    .from(members)
    .where(not(notBlockedWith(userId, members.user_id)));
  const isWordless = and(eq(messages.action, 'message'), eq(messages.content, ''));
  await db()
    .delete(messages)
    .where(
      and(
        eq(messages.user_id, userId),
        or(isWordless, inArray(messages.conversation_id, withBlock)),
      ),
    );
}

/** For erasure. The others keep the conversation, and read the sender as "Former participant". */
export async function forgetMember(user: UserRecord): Promise<void> {
  if (!user.promotion_id) return;
  const ofPromotion = eq(conversations.promotion_id, user.promotion_id);
  const theirs = await db()
    .select({ id: conversations.id, type: conversations.type })
    .from(conversations)
    .innerJoin(members, eq(members.conversation_id, conversations.id))
    .where(eq(members.user_id, user.id))
    .orderBy(conversations.id)
    .for('no key update', { of: conversations });
  await dropMessages(user.id);

  for (const { id, type } of theirs) {
    await unseat(id, [user.id]);
    const others = await memberIdsOf(id);
    // A direct conversation keeps its key, which nobody's ids can match again.
    if (type === 'g' || (type === 'i' && others.length === 0)) await settleGroup(id, others);
    else announce(id, others);
  }
  await db()
    .update(messages)
    .set({ content: withoutName(messages.content, user) })
    .where(
      and(
        inArray(messages.action, ['added', 'removed']),
        inArray(
          messages.conversation_id,
          db().select({ id: conversations.id }).from(conversations).where(ofPromotion),
        ),
        mentions(messages.content, user),
      ),
    );
}
