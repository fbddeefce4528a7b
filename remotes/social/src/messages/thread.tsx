import type { Conversation } from '@brushwork/contracts/api/messages';
import {
  ApiError,
  errorMessage,
  refreshSession,
  toast,
  useMutation,
  useQuery,
  useUser,
} from '@brushwork/shared/platform';
import { ErrorState, IconButton, LoadingState } from '@brushwork/shared/ui';
import { Bell, BellOff, Ellipsis } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { api } from '../api';
import { PersonName } from '../people/person-name';
import { Composer } from './composer';
import { ConversationAvatar } from './conversation-list';
import { DetailsDialog } from './details-dialog';
import type { History } from './history';
import { MessageLog } from './message-log';
import { OlderMessages } from './older-messages';
import { outboxFor } from './outbox';
import { conversationKey, fetchHistory, historyKey, refreshConversation } from './queries';
import styles from './thread.module.css';
import { NoThread, ThreadBar } from './thread-frame';
import { othersIn, titleOf } from './wording';

/** Marks what has been fetched, and only while the tab can be seen. */
function useMarkSeen({ id, seen_sequence }: Conversation, { messages }: History): void {
  const sequence = messages.at(-1)?.sequence ?? 0;
  useEffect(() => {
    if (sequence <= seen_sequence) return;
    function mark(): void {
      if (document.hidden) return;
      api('POST /api/conversations/{id}/seen', { params: { id }, body: { sequence } })
        .then(() => Promise.all([refreshConversation(id), refreshSession()]))
        // They stay unread, and the next message or visit marks them.
        .catch(() => null);
    }
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  }, [id, sequence, seen_sequence]);
}

function MuteButton({ conversation: { id, muted } }: { conversation: Conversation }): ReactElement {
  const params = { id: useUser().id };
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      api('PUT /api/users/{id}/conversation_volume', {
        params,
        body: { mute: !muted, conversation_ids: [id] },
      }),
    onSuccess: () => refreshConversation(id),
    onError: (error) => toast.error(errorMessage(error)),
  });
  return (
    <IconButton
      label={muted ? 'Unmute' : 'Mute'}
      icon={muted ? <BellOff /> : <Bell />}
      busy={isPending}
      onClick={() => mutate()}
    />
  );
}

function OpenThread({
  conversation,
  history,
}: {
  conversation: Conversation;
  history: History;
}): ReactElement {
  const { id, conversation_type: type, members, name, muted } = conversation;
  const userId = useUser().id;
  const [outbox] = useState(() => outboxFor(userId, id));
  const [showsDetails, setShowsDetails] = useState(false);
  useMarkSeen(conversation, history);

  const [other] = othersIn(conversation, userId);
  const isPair = type === 'i' && other;
  const size = members.length === 1 ? '1 person' : `${members.length} people`;
  const facts = [type === 't' && 'Team', isPair ? name && other.full_name : size, muted && 'Muted'];
  return (
    <>
      <ThreadBar
        picture={<ConversationAvatar conversation={conversation} />}
        title={
          isPair && !name ? (
            <PersonName userId={other.user_id} name={other.full_name} />
          ) : (
            titleOf(conversation, userId)
          )
        }
        detail={facts.filter(Boolean).join(' · ')}
      >
        <MuteButton conversation={conversation} />
        <IconButton
          label="Conversation details"
          aria-haspopup="dialog"
          icon={<Ellipsis />}
          onClick={() => setShowsDetails(true)}
        />
      </ThreadBar>
      <MessageLog messages={history.messages} outbox={outbox} showsNames={type !== 'i'}>
        {history.hasOlder && <OlderMessages key={history.messages[0]?.id} id={id} />}
      </MessageLog>
      {other || type === 't' ? (
        <Composer outbox={outbox} />
      ) : (
        <p className={styles.closed}>Everyone else has left this conversation.</p>
      )}
      {showsDetails && (
        <DetailsDialog conversation={conversation} onClose={() => setShowsDetails(false)} />
      )}
    </>
  );
}

export function Thread({ id }: { id: number }): ReactElement {
  const conversation = useQuery({
    queryKey: conversationKey(id),
    queryFn: async ({ signal }) =>
      (await api('GET /api/conversations/{id}', { params: { id }, signal })).data,
    staleTime: 0,
  });
  const history = useQuery({
    queryKey: historyKey(id),
    queryFn: ({ signal }) => fetchHistory(id, signal),
    staleTime: 0,
  });

  const error = conversation.error ?? history.error;
  if (error instanceof ApiError && error.status === 404) {
    return (
      <NoThread title="Conversation could not be found">
        It has closed, or you are not one of its members.
      </NoThread>
    );
  }
  if (conversation.data && history.data)
    return <OpenThread conversation={conversation.data} history={history.data} />;
  return error ? (
    <ErrorState message={errorMessage(error)} onRetry={() => refreshConversation(id)} />
  ) : (
    <LoadingState />
  );
}
