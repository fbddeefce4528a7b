import type { Conversation, ConversationMember, Message } from '@brushwork/contracts/api/messages';
import { FORMER_PARTICIPANT } from '@brushwork/contracts/messages';

export const pathTo = (id: number): string => `/messages?conversation=${id}`;

export function othersIn({ members }: Conversation, userId: number): ConversationMember[] {
  return members.filter(({ user_id }) => user_id !== userId);
}

export function titleOf(conversation: Conversation, userId: number): string {
  const names = othersIn(conversation, userId).map(({ full_name }) => full_name);
  // Only erasure takes the other person out of a direct conversation.
  const nobody = conversation.conversation_type === 'i' ? FORMER_PARTICIPANT : 'Just you';
  return conversation.name ?? (names.join(', ') || nobody);
}

/** A note of what happened to a group, as a sentence. */
export function noteText({ action, content, user_id, user_name }: Message, userId: number): string {
  const who = user_id === userId ? 'You' : user_name;
  switch (action) {
    case 'created':
      return `${who} started this group`;
    case 'left':
      return `${who} left`;
    case 'renamed':
      return content ? `${who} named this conversation “${content}”` : `${who} removed the name`;
    default:
      return `${who} ${action} ${content}`;
  }
}

export function previewOf(
  { current_messages: [latest], conversation_type }: Conversation,
  userId: number,
): string {
  if (!latest) return 'No messages yet';
  if (latest.action !== 'message') return noteText(latest, userId);
  const words = latest.content || 'Photo';
  if (latest.user_id === userId) return `You: ${words}`;
  const sender = latest.user_id ? latest.user_name.split(' ')[0] : latest.user_name;
  return conversation_type === 'i' ? words : `${sender}: ${words}`;
}
