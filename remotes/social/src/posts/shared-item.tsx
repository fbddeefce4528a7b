import type { Post } from '@brushwork/contracts/api/wall';
import { Link, useTags } from '@brushwork/shared/platform';
import { Picture } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import postStyles from './posts.module.css';
import styles from './shared-item.module.css';
import { useWallPaths } from './use-wall-paths';

/** The recipe, tip, article or painting that a post links to. */
export function SharedItem({ post }: { post: Post }): ReactNode {
  const paths = useWallPaths();
  const isOnItsSite = useTags().includes('PromotionHost');
  const { postable: item, postable_type: type } = post;
  if (!type) return null;
  if (!item) return <p className={postStyles.quiet}>This {type.toLowerCase()} is not available.</p>;

  const isWork = type === 'Work';
  const page = isOnItsSite ? item.path : item.url;
  return (
    <Link
      className={clsx(styles.shared, isWork ? styles.hung : styles.clipping)}
      to={isWork ? paths.work(post.promotion_id, item.id) : page}
    >
      {item.image && (
        <span className={styles.picture}>
          <Picture src={item.image.url} alt="" loading="lazy" />
        </span>
      )}
      <span className={styles.words}>
        <small>{isWork ? 'Painting' : type}</small>
        <strong>{item.title}</strong>
        {item.summary && <span>{item.summary}</span>}
      </span>
    </Link>
  );
}
