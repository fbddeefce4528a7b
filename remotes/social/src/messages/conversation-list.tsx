import type { Conversation } from '@brushwork/contracts/api/messages';
import { errorMessage, Link, useInfiniteQuery, useUser } from '@brushwork/shared/platform';
import { Avatar, Button, EmptyState, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { BellOff, Flag, MessageCircle, Users } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { api } from '../api';
import { useTimes } from '../people/use-times';
import styles from './messages.module.css';
import { LISTS_KEY } from './queries';
import { othersIn, pathTo, previewOf, titleOf } from './wording';

export function ConversationAvatar({ conversation }: { conversation: Conversation }): ReactElement {
  const [other] = othersIn(conversation, useUser().id);
  const type = conversation.conversation_type;
  if (type === 'i' && other)
    return <Avatar name={other.full_name} src={other.image?.url} size={44} />;
  return (
    <span className={styles.emblem}>{type === 't' ? <Flag size={20} /> : <Users size={20} />}</span>
  );
}

function Item({
  conversation,
  isOpen,
}: {
  conversation: Conversation;
  isOpen: boolean;
}): ReactElement {
  const { id, unseen, muted, current_messages } = conversation;
  const userId = useUser().id;
  const times = useTimes();
  // The header's count leaves these out too.
  const isQuiet = muted || othersIn(conversation, userId).length === 0;
  const sentAt = current_messages[0]?.created_at;

  // On a phone, the thread that had the focus has gone, and its row has just come back.
  const link = useRef<HTMLAnchorElement>(null);
  const wasOpen = useRef(isOpen);
  useEffect(() => {
    if (wasOpen.current && !isOpen && document.activeElement === document.body)
      link.current?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);

  return (
    <li>
      <Link
        ref={link}
        to={pathTo(id)}
        className={styles.item}
        aria-current={isOpen || undefined}
        data-unseen={unseen > 0}
      >
        <ConversationAvatar conversation={conversation} />
        <span className={styles.title}>{titleOf(conversation, userId)}</span>
        <span className={styles.when}>
          {sentAt && (times.day(sentAt) === 'Today' ? times.time(sentAt) : times.day(sentAt))}
        </span>
        <span className={styles.preview}>{previewOf(conversation, userId)}</span>
        <span className={styles.marks}>
          {muted && <BellOff size={16} role="img" aria-label="Muted" />}
          {unseen > 0 && (
            <span className={styles.unseen} data-quiet={isQuiet}>
              {unseen}
              <span className="visually-hidden"> unread</span>
            </span>
          )}
        </span>
      </Link>
    </li>
  );
}

export function ConversationList({ openId }: { openId: number | undefined }): ReactElement {
  const params = { id: useUser().id };
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery(
    {
      queryKey: [...LISTS_KEY, 'all'],
      queryFn: ({ pageParam: page, signal }) =>
        api('GET /api/users/{id}/conversations', { params, query: { page }, signal }),
      initialPageParam: 1,
      getNextPageParam: ({ meta }) => (meta.links.next ? meta.page + 1 : undefined),
      staleTime: 0,
    },
  );
  if (!data) {
    if (!error) return <LoadingState />;
    return (
      <ErrorState
        title="Conversations could not be found"
        message={errorMessage(error)}
        onRetry={refetch}
      />
    );
  }

  // One that moves up while the pages are being fetched can be on two of them.
  const byId = new Map(data.pages.flatMap((page) => page.data).map((each) => [each.id, each]));
  if (byId.size === 0) {
    return (
      <EmptyState icon={<MessageCircle />} title="No messages yet">
        Choose New to write to a colleague, or to start a group.
      </EmptyState>
    );
  }
  return (
    <div className={styles.conversations}>
      <ul aria-label="Conversations" className={styles.items}>
        {[...byId.values()].map((conversation) => (
          <Item
            key={conversation.id}
            conversation={conversation}
            isOpen={conversation.id === openId}
          />
        ))}
      </ul>
      {hasNextPage && (
        <Button variant="quiet" busy={isFetchingNextPage} onClick={() => fetchNextPage()}>
          Show more
        </Button>
      )}
    </div>
  );
}
