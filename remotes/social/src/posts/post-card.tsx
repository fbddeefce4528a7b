import type { Post } from '@brushwork/contracts/api/wall';
import { Link, useUser } from '@brushwork/shared/platform';
import { Button, Card, Picture } from '@brushwork/shared/ui';
import { Heart, MessageCircle } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Thread } from '../comments/thread';
import { AuthorAvatar, AuthorName, PostedTime } from './byline';
import { Likers, useLike } from './likes';
import { PeopleLink } from './people-link';
import { actionsFor } from './post-actions';
import { PostMenu } from './post-menu';
import { PostText } from './post-text';
import styles from './posts.module.css';
import { SharedItem } from './shared-item';
import { useVeil } from './use-veil';
import { useWallPaths } from './use-wall-paths';
import { counted } from './wording';

const COMMENTS_AT_FIRST = 2;

interface PostCardProps {
  post: Post;
  /** On a page of its own, all of its comments and their form are open. */
  isAlone?: boolean;
  /** A comment to scroll to and highlight. */
  replyId?: number;
}

export function PostCard({ post, isAlone = false, replyId }: PostCardProps): ReactElement {
  const user = useUser();
  const paths = useWallPaths();
  const { author, notice } = useVeil(post);
  const like = useLike(post);
  const box = useRef<HTMLTextAreaElement>(null);
  const [isWriting, setIsWriting] = useState(isAlone);
  const isTagged = post.tagged_users.some(({ id }) => id === user.id);

  // A phone opens its keyboard only for a focus that is given during the press.
  function startComment(): void {
    flushSync(() => setIsWriting(true));
    box.current?.focus();
  }

  return (
    <Card
      as="article"
      className={styles.post}
      aria-label={`Post by ${author?.profile.full_name ?? 'Flagged User'}`}
    >
      <header className={styles.header}>
        <AuthorAvatar author={author} size={44} />
        <div className={styles.byline}>
          <AuthorName author={author} />
          <span className={styles.quiet}>
            <Link to={paths.post(post.id)}>
              <PostedTime post={post} />
            </Link>
            {author?.location && ` · ${author.location}`}
          </span>
        </div>
        <PostMenu title="Post options" actions={actionsFor(post, user.id, isTagged)} />
      </header>
      {notice}
      {author && <PostBody post={post} authorName={author.profile.full_name} />}
      {!post.is_flagged && (
        <div className={styles.reactions}>
          <Button
            variant="quiet"
            icon={<Heart />}
            aria-pressed={like.isLiked}
            onClick={like.toggle}
          >
            Like
          </Button>
          <Button variant="quiet" icon={<MessageCircle />} onClick={startComment}>
            Comment
          </Button>
          <Likers post={post} />
        </div>
      )}
      {author && (
        <Thread
          wallable={{ wallable_type: 'Post', wallable_id: post.id }}
          preview={post}
          limit={COMMENTS_AT_FIRST}
          startsExpanded={isAlone}
          replyId={replyId}
          hasForm={isWriting && !post.is_flagged}
          boxRef={box}
        />
      )}
    </Card>
  );
}

function PostBody({ post, authorName }: { post: Post; authorName: string }): ReactElement {
  const { photo, tagged_users: tagged } = post;
  const names = tagged.map(({ profile }) => profile.full_name);
  const withWhom =
    names.length > 2
      ? `${names[0]} and ${counted(names.length - 1, 'other')}`
      : names.join(' and ');
  return (
    <>
      <PostText html={post.content_html} />
      {tagged.length > 0 && <PeopleLink text={`With ${withWhom}`} title="Tagged" people={tagged} />}
      {photo && (
        <Picture
          className={styles.photo}
          src={photo.url}
          width={photo.width}
          height={photo.height}
          alt={`Posted by ${authorName}`}
          loading="lazy"
        />
      )}
      <SharedItem post={post} />
    </>
  );
}
