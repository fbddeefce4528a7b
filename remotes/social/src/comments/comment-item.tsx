import type { Comment } from '@brushwork/contracts/api/wall';
import { useUser } from '@brushwork/shared/platform';
import { Pencil } from 'lucide-react';
import { type ReactElement, type RefObject, useEffect, useRef, useState } from 'react';
import { AuthorAvatar, AuthorName, PostedTime } from '../posts/byline';
import { Likers, useLike } from '../posts/likes';
import { actionsFor } from '../posts/post-actions';
import { PostMenu } from '../posts/post-menu';
import { PostText } from '../posts/post-text';
import { useVeil } from '../posts/use-veil';
import { counted } from '../posts/wording';
import styles from './comments.module.css';
import { EditDialog } from './edit-dialog';

const HIGHLIGHT_MS = 4000;

function useHighlight(item: RefObject<HTMLElement | null>, isSought: boolean): boolean {
  const [isLit, setIsLit] = useState(false);
  useEffect(() => {
    setIsLit(isSought);
    if (!isSought) return;
    // The shell scrolls a new page to its top, so this comes a frame later.
    const frame = requestAnimationFrame(() => item.current?.scrollIntoView({ block: 'center' }));
    const timer = setTimeout(() => setIsLit(false), HIGHLIGHT_MS);
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [item, isSought]);
  return isLit;
}

interface CommentItemProps {
  comment: Comment;
  isSought: boolean;
}

export function CommentItem({ comment, isSought }: CommentItemProps): ReactElement {
  const user = useUser();
  const item = useRef<HTMLLIElement>(null);
  const isLit = useHighlight(item, isSought);
  const { author, notice } = useVeil(comment);
  const like = useLike(comment);
  const [isEditing, setIsEditing] = useState(false);
  const edit = {
    label: 'Edit Comment',
    Icon: Pencil,
    isImmediate: true,
    run: () => setIsEditing(true),
  };

  return (
    <li ref={item} className={styles.comment} aria-current={isLit || undefined}>
      <AuthorAvatar author={author} size={32} />
      <div className={styles.body}>
        <div className={styles.bubble}>
          <AuthorName author={author} />
          {notice}
          {author && <PostText html={comment.content_html} />}
        </div>
        <div className={styles.facts}>
          <span>
            <PostedTime post={comment} />
            {author && comment.is_edited && ' · Edited'}
          </span>
          {!comment.is_flagged && (
            <>
              <button type="button" aria-pressed={like.isLiked} onClick={like.toggle}>
                Like
              </button>
              <Likers post={comment} text={counted(comment.likes_count, 'like')} />
            </>
          )}
        </div>
      </div>
      <PostMenu
        title="Comment options"
        actions={[...(comment.can.edit ? [edit] : []), ...actionsFor(comment, user.id, false)]}
      />
      {isEditing && <EditDialog comment={comment} onClose={() => setIsEditing(false)} />}
    </li>
  );
}
