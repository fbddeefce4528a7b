import type { Comment } from '@brushwork/contracts/api/wall';
import { Avatar } from '@brushwork/shared/ui';
import { BadgeCheck, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { PersonName } from '../people/person-name';
import styles from './posts.module.css';
import { postedWhen } from './wording';

/** Null for the author of something flagged, until it is shown. */
type Author = Comment['user'];

export function AuthorAvatar({ author, size }: { author: Author; size: number }): ReactElement {
  if (author) {
    return <Avatar name={author.profile.full_name} src={author.profile.image?.url} size={size} />;
  }
  return (
    <span className={styles.nobody} style={{ width: size, height: size }}>
      <UserRound size={size * 0.55} />
    </span>
  );
}

export function AuthorName({ author }: { author: Author }): ReactElement {
  const name = author?.profile.full_name ?? 'Flagged User';
  return (
    <span className={styles.author}>
      {author?.is_member ? <PersonName userId={author.id} name={name} /> : <span>{name}</span>}
      {author?.is_wall_expert && (
        <span className={styles.expert}>
          <BadgeCheck size={14} />
          Expert
        </span>
      )}
    </span>
  );
}

export function PostedTime({ post }: { post: Comment }): ReactElement {
  const time = new Date(post.created_at);
  return (
    <time dateTime={post.created_at} title={time.toLocaleString()}>
      {postedWhen(time, new Date())}
    </time>
  );
}
