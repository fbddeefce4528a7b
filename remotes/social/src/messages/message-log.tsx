import type { Message } from '@brushwork/contracts/api/messages';
import { useUser } from '@brushwork/shared/platform';
import { Avatar, Button, EmptyState, Picture } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import { Hand } from 'lucide-react';
import {
  Fragment,
  type ReactElement,
  type ReactNode,
  useEffect,
  useSyncExternalStore,
} from 'react';
import { PersonName } from '../people/person-name';
import { useTimes } from '../people/use-times';
import { type Group, groupMessages } from './history';
import { hasArrived, type Outbox, type Outgoing } from './outbox';
import styles from './thread.module.css';
import { useReadingPlace } from './use-reading-place';
import { noteText } from './wording';

const PHOTO_HEIGHT = 260;

function Words({ content }: { content: string }): ReactNode {
  return (
    content.trim() && (
      <p dir="auto" className={styles.bubble}>
        {content.trim()}
      </p>
    )
  );
}

function Photo({ message: { image, user_name } }: { message: Message }): ReactNode {
  if (!image) return null;
  const scale = Math.min(1, PHOTO_HEIGHT / image.height);
  return (
    <a href={image.url} target="_blank" rel="noreferrer">
      <Picture
        src={image.url}
        alt={`Photo from ${user_name}`}
        width={Math.round(image.width * scale)}
        height={Math.round(image.height * scale)}
        loading="lazy"
        className={styles.photo}
      />
    </a>
  );
}

function MessageGroup({ group, showsNames }: { group: Group; showsNames?: boolean }): ReactElement {
  const [first] = group;
  const userId = useUser().id;
  const times = useTimes();
  if (first.action !== 'message') return <p className={styles.note}>{noteText(first, userId)}</p>;

  const isOwn = first.user_id === userId;
  return (
    <div className={clsx(styles.group, isOwn && styles.own)}>
      {!isOwn && <Avatar name={first.user_name} src={first.user_image?.url} size={32} />}
      <div className={styles.stack}>
        <p className={styles.byline}>
          {showsNames && !isOwn ? (
            <strong>
              {first.user_id ? (
                <PersonName userId={first.user_id} name={first.user_name} />
              ) : (
                first.user_name
              )}
            </strong>
          ) : (
            <span className="visually-hidden">{isOwn ? 'You' : first.user_name}</span>
          )}{' '}
          <time dateTime={first.created_at}>{times.time(first.created_at)}</time>
        </p>
        {group.map((message) => (
          <Fragment key={message.id}>
            <Photo message={message} />
            <Words content={message.content} />
          </Fragment>
        ))}
      </div>
    </div>
  );
}

function Unsent({ item, outbox }: { item: Outgoing; outbox: Outbox }): ReactElement {
  const { photo, content, failure, sequence, clientKey } = item;
  return (
    <div className={clsx(styles.group, styles.own)}>
      <div className={styles.stack} data-failed={Boolean(failure)}>
        {photo && <img src={photo.previewUrl} alt="Your upload" className={styles.photo} />}
        <Words content={content} />
        {failure ? (
          <div className={styles.failed}>
            <p role="alert">Not sent. {failure}</p>
            <Button variant="quiet" onClick={() => outbox.discard(clientKey)}>
              Discard
            </Button>
            <Button variant="secondary" onClick={() => outbox.flush()}>
              Retry
            </Button>
          </div>
        ) : (
          <p className={styles.byline}>{sequence ? 'Sent' : 'Sending…'}</p>
        )}
      </div>
    </div>
  );
}

interface MessageLogProps {
  messages: readonly Message[];
  outbox: Outbox;
  showsNames?: boolean;
  /** Goes above the oldest message. */
  children?: ReactNode;
}

export function MessageLog({
  messages,
  outbox,
  showsNames,
  children,
}: MessageLogProps): ReactElement {
  const times = useTimes();
  const { queue } = useSyncExternalStore(outbox.watch, outbox.getState);
  const unsent = queue.filter((item) => !hasArrived(item, messages));
  useEffect(() => {
    if (unsent.length < queue.length) outbox.settle(messages);
  });
  const scroller = useReadingPlace(messages.at(-1)?.id, queue.at(-1)?.clientKey);

  const groups = groupMessages(messages);
  const isEmpty = groups.length + unsent.length === 0;
  const dayOf = (group: Group | undefined): string | undefined =>
    group && times.day(group[0].created_at);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A region that scrolls must take the focus.
    <div ref={scroller} role="log" aria-label="Messages" tabIndex={0} className={styles.scroller}>
      <div className={styles.log} data-empty={isEmpty}>
        {children}
        {isEmpty && (
          <EmptyState icon={<Hand />} title="Say hello">
            <p>Only the people in this conversation can read it.</p>
          </EmptyState>
        )}
        {groups.map((group, index) => (
          <Fragment key={group[0].id}>
            {dayOf(group) !== dayOf(groups[index - 1]) && (
              <p className={styles.day}>{dayOf(group)}</p>
            )}
            <MessageGroup group={group} showsNames={showsNames} />
          </Fragment>
        ))}
        {unsent.map((item) => (
          <Unsent key={item.clientKey} item={item} outbox={outbox} />
        ))}
      </div>
    </div>
  );
}
