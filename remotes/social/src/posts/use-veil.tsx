import type { Comment } from '@brushwork/contracts/api/wall';
import { type ReactNode, useState } from 'react';
import { FlagNotice } from './flag-notice';
import { typeName } from './wording';

interface Veil {
  /** Null while the post is hidden. */
  author: Comment['user'];
  notice: ReactNode;
}

/** Hides a flagged post until it is toggled. The server sends its words only to those who may. */
export function useVeil(post: Comment): Veil {
  const [isLifted, setIsLifted] = useState(false);
  if (!post.is_flagged) return { author: post.user, notice: null };
  return {
    author: isLifted ? post.user : null,
    notice: (
      <FlagNotice
        noun={typeName(post).toLowerCase()}
        isShown={isLifted}
        onToggle={post.user ? () => setIsLifted(!isLifted) : undefined}
      />
    ),
  };
}
