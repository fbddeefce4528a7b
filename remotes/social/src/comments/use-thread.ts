import type { Comment, Post } from '@brushwork/contracts/api/wall';
import { type PostHint, WALL_LIMITS, type Wallable } from '@brushwork/contracts/wall';
import { useBusEvent, useInfiniteQuery, useUser } from '@brushwork/shared/platform';
import { useState } from 'react';
import { api } from '../api';
import { LISTS_KEY, postsIn } from '../posts/post-cache';

export interface CommentThread {
  /** Oldest first. Undefined until they have loaded. */
  comments: Comment[] | undefined;
  /** How many there are, loaded or not, apart from those that are waiting. */
  total: number;
  /** How many have come from other people since it was opened. */
  waiting: number;
  showWaiting: () => void;
  /** Whether older comments are still to be loaded. */
  hasEarlier: boolean;
  loadEarlier: () => void;
  reload: () => Promise<unknown>;
  isLoading: boolean;
  error: Error | null;
}

const newestId = (comments: Comment[]): number => Math.max(0, ...comments.map(({ id }) => id));

/** A post brings its newest comments along, so with that `preview` nothing loads until needed. */
export function useThread(wallable: Wallable, preview?: Post, isNeeded = true): CommentThread {
  const user = useUser();
  const query = useInfiniteQuery({
    queryKey: [...LISTS_KEY, 'comments', wallable],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /api/posts', { query: { ...wallable, cursor, page_size: WALL_LIMITS.maxPageSize } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ meta }) => meta.next_cursor,
    enabled: ({ state }) => isNeeded || state.data !== undefined,
    // Once it is off screen it hears of no changes, and a later preview would be fresher.
    gcTime: 0,
  });

  // A first load that is under way may have been answered before the change.
  async function reload(): Promise<unknown> {
    if (query.isLoading) await query.refetch();
    return query.refetch();
  }
  function reloadIfHere({ wallable_type, wallable_id }: PostHint): void {
    if (wallable_type === wallable.wallable_type && wallable_id === wallable.wallable_id) {
      void reload();
    }
  }
  useBusEvent('post.created', reloadIfHere);
  useBusEvent('post.changed', reloadIfHere);

  const known = query.data ? postsIn(query.data).toReversed() : preview?.posts;
  const [seenUpTo, setSeenUpTo] = useState<number>();
  if (known && seenUpTo === undefined) setSeenUpTo(newestId(known));

  const comments = known?.filter(
    ({ id, user_id }) => id <= (seenUpTo ?? id) || user_id === user.id,
  );
  const waiting = (known?.length ?? 0) - (comments?.length ?? 0);
  const total = query.data?.pages[0]?.meta.total_records ?? preview?.reply_count ?? 0;

  return {
    comments,
    total: total - waiting,
    waiting,
    showWaiting: () => setSeenUpTo(newestId(known ?? [])),
    hasEarlier: query.hasNextPage,
    loadEarlier: query.fetchNextPage,
    reload,
    isLoading: query.isFetching,
    error: query.error,
  };
}
