import type { Message } from '@brushwork/contracts/api/messages';

/** An unbroken run of a conversation's messages, oldest first, up to the latest that was fetched. */
export interface History {
  messages: Message[];
  hasOlder: boolean;
}

/** Pages may overlap, and may arrive in any order. */
export function merge(known: readonly Message[], fetched: readonly Message[]): Message[] {
  const bySequence = new Map([...known, ...fetched].map((message) => [message.sequence, message]));
  return [...bySequence.values()].toSorted((a, b) => a.sequence - b.sequence);
}

const minuteOf = (message: Message): number => Math.floor(message.created_at_milliseconds / 60_000);

export type Group = [Message, ...Message[]];

/** One sender's messages in the same minute go together. A note stands alone. */
export function groupMessages(messages: readonly Message[]): Group[] {
  const groups: Group[] = [];
  for (const message of messages) {
    const group = groups.at(-1);
    const joins =
      group?.[0].action === 'message' &&
      message.action === 'message' &&
      group[0].user_id === message.user_id &&
      minuteOf(group[0]) === minuteOf(message);
    if (joins) group.push(message);
    else groups.push([message]);
  }
  return groups;
}
