import type { Message } from '@brushwork/contracts/api/messages';
import { bus, queryClient } from '@brushwork/shared/platform';
import { api } from '../api';
import { type History, merge } from './history';

const CATCH_UP_PAGE_SIZE = 200;

const MESSAGES_KEY = ['social', 'messages'] as const;
export const LISTS_KEY = [...MESSAGES_KEY, 'list'] as const;
const THREADS_KEY = [...MESSAGES_KEY, 'thread'] as const;
export const conversationKey = (id: number): unknown[] => [...THREADS_KEY, id, 'conversation'];
export const historyKey = (id: number): unknown[] => [...THREADS_KEY, id, 'history'];

const knownHistory = (id: number): History | undefined => queryClient.getQueryData(historyKey(id));

/** The latest page at first; after that, all that follows the last message held, whatever the gap. */
export async function fetchHistory(id: number, signal: AbortSignal): Promise<History> {
  const params = { id };
  const known = knownHistory(id);
  if (!known) {
    const { data, meta } = await api('GET /api/conversations/{id}/messages', {
      params,
      query: {},
      signal,
    });
    return { messages: data, hasOlder: meta.has_more_messages };
  }
  const fetched: Message[] = [];
  for (let hasMore = true; hasMore; ) {
    const after = (fetched.at(-1) ?? known.messages.at(-1))?.sequence ?? 0;
    const query = { after, page_size: CATCH_UP_PAGE_SIZE };
    const { data, meta } = await api('GET /api/conversations/{id}/messages', {
      params,
      query,
      signal,
    });
    fetched.push(...data);
    hasMore = meta.has_more_messages;
  }
  // Older messages may have been loaded meanwhile.
  const { messages, hasOlder } = knownHistory(id) ?? known;
  return { messages: merge(messages, fetched), hasOlder };
}

export async function loadOlder(id: number): Promise<void> {
  const before = knownHistory(id)?.messages[0]?.sequence;
  const { data, meta } = await api('GET /api/conversations/{id}/messages', {
    params: { id },
    query: { before },
  });
  queryClient.setQueryData<History>(historyKey(id), (known) =>
    known && known.messages[0]?.sequence === before
      ? { messages: merge(known.messages, data), hasOlder: meta.has_more_messages }
      : known,
  );
}

/** A fetch under way may have missed the change. It finishes, then one more serves every hint. */
async function refresh(queryKey: readonly unknown[]): Promise<void> {
  const join = { cancelRefetch: false };
  await queryClient.refetchQueries({ queryKey, fetchStatus: 'fetching' }, join);
  await queryClient.invalidateQueries({ queryKey }, join);
}

export async function refreshConversation(id: number): Promise<void> {
  await Promise.all([refresh(LISTS_KEY), refresh([...THREADS_KEY, id])]);
}

// These last as long as the cache that they keep true, which is longer than any screen.
bus.subscribe('conversation.changed', ({ conversation_id }) =>
  refreshConversation(conversation_id),
);
bus.subscribe('connection.restored', () => refresh(MESSAGES_KEY));
bus.subscribe('blocks.changed', () => queryClient.resetQueries({ queryKey: MESSAGES_KEY }));
