import type { Post } from '@brushwork/contracts/api/wall';
import type { Wallable } from '@brushwork/contracts/wall';
import { errorMessage } from '@brushwork/shared/platform';
import { Alert, Button, LoadingState } from '@brushwork/shared/ui';
import { ArrowDown } from 'lucide-react';
import { type ReactElement, type Ref, useEffect, useState } from 'react';
import { counted } from '../posts/wording';
import { CommentForm } from './comment-form';
import { CommentItem } from './comment-item';
import styles from './comments.module.css';
import { useThread } from './use-thread';

interface ThreadProps {
  wallable: Wallable;
  /** The post that the comments are on, which brings the newest with it. */
  preview?: Post;
  /** How many show until it is expanded. */
  limit: number;
  startsExpanded?: boolean;
  /** A comment to scroll to and highlight. */
  replyId?: number;
  hasForm: boolean;
  boxRef?: Ref<HTMLTextAreaElement>;
}

export function Thread({
  wallable,
  preview,
  limit,
  startsExpanded = false,
  replyId,
  hasForm,
  boxRef,
}: ThreadProps): ReactElement {
  const [isExpanded, setIsExpanded] = useState(startsExpanded);
  const [added, setAdded] = useState(0);
  const thread = useThread(wallable, preview, isExpanded || !preview);
  const { comments = [], total, waiting, hasEarlier, loadEarlier, isLoading, error } = thread;
  const shown = isExpanded ? comments : comments.slice(-(limit + added));
  const canCollapse = isExpanded && total > limit;

  const isReplyEarlier = hasEarlier && replyId !== undefined && replyId < (comments[0]?.id ?? 0);
  useEffect(() => {
    if (isReplyEarlier && !isLoading && !error) loadEarlier();
  }, [isReplyEarlier, isLoading, error, loadEarlier]);

  function toggle(): void {
    setIsExpanded(!isExpanded);
    setAdded(0);
  }

  function showWaiting(): void {
    setAdded(added + waiting);
    thread.showWaiting();
  }

  async function showOwn(): Promise<void> {
    await thread.reload();
    setAdded((count) => count + 1);
  }

  return (
    <div className={styles.thread} data-empty={total + waiting === 0 && !hasForm && !error}>
      {!thread.comments && !error && <LoadingState label="Loading comments…" />}
      {(canCollapse || shown.length < total) && (
        <div className={styles.controls}>
          <Button variant="quiet" aria-expanded={isExpanded} onClick={toggle}>
            {isExpanded ? 'Show fewer comments' : `Show all ${counted(total, 'comment')}`}
          </Button>
          {isExpanded && hasEarlier && (
            <Button variant="quiet" busy={isLoading} onClick={() => loadEarlier()}>
              Show earlier comments
            </Button>
          )}
        </div>
      )}
      {shown.length > 0 && (
        <ul aria-label="Comments" className={styles.list}>
          {shown.map((comment) => (
            <CommentItem key={comment.id} comment={comment} isSought={comment.id === replyId} />
          ))}
        </ul>
      )}
      {error && (
        <Alert kind="error" title="Comments could not be loaded">
          {errorMessage(error)}{' '}
          <Button variant="quiet" busy={isLoading} onClick={thread.reload}>
            Retry
          </Button>
        </Alert>
      )}
      <div aria-live="polite" className={styles.waiting}>
        {waiting > 0 && (
          <Button variant="secondary" icon={<ArrowDown />} onClick={showWaiting}>
            Show {counted(waiting, 'new comment')}
          </Button>
        )}
      </div>
      {hasForm && <CommentForm wallable={wallable} boxRef={boxRef} onWritten={showOwn} />}
    </div>
  );
}
