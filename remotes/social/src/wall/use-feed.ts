import type { FeedQuery, Post } from '@brushwork/contracts/api/wall';
import type { PostHint } from '@brushwork/contracts/wall';
import { queryClient, useBusEvent, useInfiniteQuery, useUser } from '@brushwork/shared/platform';
import { useState } from 'react';
import { api } from '../api';
import { LISTS_KEY, mapPages, type Pages, postsIn, refreshWall } from '../posts/post-cache';

export type FeedChoice = Partial<FeedQuery> & { wallable_id: number };

export interface LiveFeed {
  /** Undefined until the first page has loaded. */
  posts: Post[] | undefined;
  needsFriends: boolean;
  /** How many posts have come from other people, and are not shown yet. */
  waiting: number;
  showWaiting: () => void;
  hasMore: boolean;
  loadMore: () => void;
  retry: () => void;
  isLoading: boolean;
  error: Error | null;
}

const keyOf = (choice: FeedChoice): readonly unknown[] => [...LISTS_KEY, 'feed', choice];

/** Puts posts at the head of a feed, ahead of any copies that it already has. */
export function addToFeed(choice: FeedChoice, added: Post[]): void {
  queryClient.setQueryData<Pages>(keyOf(choice), (data) =>
    mapPages(data, (posts, index) => (index === 0 ? [...added, ...posts] : posts)),
  );
}

/** A wall's posts, kept current. Call it afresh, by a `key`, for another choice. */
export function useFeed(choice: FeedChoice): LiveFeed {
  const user = useUser();
  const [arrived, setArrived] = useState<Post[]>([]);
  const query = useInfiniteQuery({
    queryKey: keyOf(choice),
    queryFn: ({ pageParam: cursor }) => api('GET /api/posts', { query: { ...choice, cursor } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ meta }) => meta.next_cursor,
    // It hears of no changes while it is off screen. On screen, nothing should move unasked.
    refetchOnMount: 'always',
    refetchOnWindowFocus: false,
  });
  const posts = query.data && postsIn(query.data);
  const isShown = (id: number): boolean => posts?.some((post) => post.id === id) ?? false;
  const waiting = arrived.filter(({ id }) => !isShown(id));

  /** Asks for one post within this feed, so that the server applies the filter and the search. */
  async function fetchHinted({ post_id: id, wallable_type, wallable_id }: PostHint): Promise<void> {
    if (wallable_type !== 'Promotion' || wallable_id !== choice.wallable_id) return;
    const answer = await api('GET /api/posts', { query: { ...choice, id } }).catch(() => null);
    // The feed is loaded again when the connection is back.
    if (!answer) return;
    const { data: found } = answer;

    queryClient.setQueryData<Pages>(keyOf(choice), (data) =>
      mapPages(data, (page) => page.flatMap((post) => (post.id === id ? found : post))),
    );
    if (isShown(id)) return;
    if (found[0]?.user_id === user.id) return addToFeed(choice, found);
    setArrived((earlier) =>
      [...found, ...earlier.filter((post) => post.id !== id)].toSorted((a, b) => b.id - a.id),
    );
  }

  useBusEvent('post.created', fetchHinted);
  useBusEvent('post.changed', (hint) => {
    const isKnown = isShown(hint.post_id) || arrived.some(({ id }) => id === hint.post_id);
    if (isKnown) void fetchHinted(hint);
  });
  useBusEvent('blocks.changed', () => {
    setArrived([]);
    void refreshWall();
  });

  return {
    posts,
    needsFriends: query.data?.pages[0]?.meta.needs_friends ?? false,
    waiting: waiting.length,
    showWaiting() {
      addToFeed(choice, waiting);
      setArrived([]);
    },
    hasMore: query.hasNextPage,
    loadMore: () => void query.fetchNextPage(),
    retry: () => void (query.isFetchNextPageError ? query.fetchNextPage() : query.refetch()),
    isLoading: query.isFetching,
    error: query.error,
  };
}
