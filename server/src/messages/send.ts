import type { MessageDraft } from '@brushwork/contracts/api/messages';
import { MESSAGE_ERRORS, MESSAGE_LIMITS } from '@brushwork/contracts/messages';
import { and, eq } from 'drizzle-orm';
import { notBlockedWith } from '../blocks/blocks';
import { ownUpload } from '../files/files';
import { notify } from '../notifications/notify';
import { db, transaction } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import type { Member } from '../users/member';
import { fullName } from '../users/present';
import { append, conversationWith, lockConversation, requireReachable } from './conversations';
import { announce, memberIdsOf, notificationKey } from './roster';
import {
  type ConversationRecord,
  type MessageRecord,
  conversationMembers as members,
  messages,
} from './tables';

const SENDS: RateLimit = {
  name: 'messages',
  max: MESSAGE_LIMITS.perMinute,
  windowMinutes: 1,
  message: `You can send ${MESSAGE_LIMITS.perMinute} messages a minute.`,
};

/** The notification names the sender but holds none of their words, which stay in the thread. */
async function tellMembers(
  { user }: Member,
  { id, type, name }: ConversationRecord,
): Promise<void> {
  const audience = await db()
    .select()
    .from(members)
    .where(and(eq(members.conversation_id, id), notBlockedWith(user.id, members.user_id)));
  const sender = fullName(user);
  await notify({
    userId: audience.filter(({ muted }) => !muted).map(({ user_id }) => user_id),
    actorId: user.id,
    type: 'message',
    key: notificationKey(id),
    title: 'New message',
    message:
      type === 'i'
        ? `${sender} sent you a message.`
        : `${sender} wrote in ${name ?? 'your group'}.`,
    link: `/messages?conversation=${id}`,
  });
  announce(
    id,
    audience.map(({ user_id }) => user_id),
  );
}

async function bringBack(conversationId: number): Promise<void> {
  await db()
    .update(members)
    .set({ has_left: false })
    .where(and(eq(members.conversation_id, conversationId), eq(members.has_left, true)));
}

function send(
  member: Member,
  draft: MessageDraft,
  open: () => Promise<ConversationRecord>,
): Promise<MessageRecord> {
  const { user } = member;
  const { content, image_file_id, client_key } = draft;
  if (!content && !image_file_id) throw invalid(MESSAGE_ERRORS.blank, 'content');

  return transaction(async () => {
    // Spending nothing locks the sender's count, so a retry waits for the send that it repeats.
    await spend(SENDS, user.id, 0);
    if (client_key) {
      const [sent] = await db()
        .select()
        .from(messages)
        .where(and(eq(messages.user_id, user.id), eq(messages.client_key, client_key)));
      if (sent) return sent;
    }
    await spend(SENDS, user.id);
    if (image_file_id) await ownUpload(user.id, image_file_id, 'image_file_id');

    const conversation = await open();
    const message = await append({ ...draft, conversation_id: conversation.id, user_id: user.id });
    if (conversation.type === 'i') await bringBack(conversation.id);
    await tellMembers(member, conversation);
    return message;
  });
}

export function sendToPeople(
  member: Member,
  recipientIds: readonly number[],
  draft: MessageDraft,
): Promise<MessageRecord> {
  return send(member, draft, () => conversationWith(member, recipientIds));
}

export function sendToConversation(
  member: Member,
  id: number,
  draft: MessageDraft,
): Promise<MessageRecord> {
  return send(member, draft, async () => {
    const conversation = await lockConversation(id, member.user.id);
    const others = (await memberIdsOf(id)).filter((each) => each !== member.user.id);
    if (conversation.type !== 't' && others.length === 0)
      throw conflict('Everyone else has left this conversation.');
    if (conversation.type === 'i') await requireReachable(member, others);
    return conversation;
  });
}
