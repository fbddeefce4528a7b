import type { Comment } from '@brushwork/contracts/api/wall';
import { errorMessage, toast, useMutation } from '@brushwork/shared/platform';
import type { ReactNode } from 'react';
import { api } from '../api';
import { PeopleLink } from './people-link';
import { showPost } from './post-cache';
import { likeText } from './wording';

/** When not everybody fits, this many are named. */
const NAMED_OF_MANY = 9;

/** A press shows at once. Quick presses reach the server in their order. */
export function useLike(post: Comment): { isLiked: boolean; toggle: () => void } {
  const { mutate, isPending, variables } = useMutation({
    scope: { id: `like-${post.id}` },
    mutationFn(wantsLike: boolean) {
      const body = { likeable_id: post.id };
      return wantsLike ? api('POST /api/likes', { body }) : api('DELETE /api/likes', { body });
    },
    onSuccess: ({ data }) => showPost(data),
    onError: (error) => toast.error(errorMessage(error)),
  });
  const isLiked = isPending ? variables : post.liked;
  return { isLiked, toggle: () => mutate(!isLiked) };
}

export function Likers({ post, text }: { post: Comment; text?: string }): ReactNode {
  if (post.likes_count === 0) return null;
  const isWhole = post.likes.length === post.likes_count;
  const people = post.likes.slice(0, isWhole ? undefined : NAMED_OF_MANY).map(({ user }) => user);
  return (
    <PeopleLink
      text={text ?? likeText(post)}
      title="Liked by"
      people={people}
      others={post.likes_count - people.length}
    />
  );
}
