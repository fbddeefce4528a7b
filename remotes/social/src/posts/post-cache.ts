import type { Feed, Post } from '@brushwork/contracts/api/wall';
import { queryClient } from '@brushwork/shared/platform';

export const WALL_KEY = ['social', 'wall'] as const;
/** Every feed and every thread of comments is kept under this key, as `Pages`. */
export const LISTS_KEY = [...WALL_KEY, 'list'] as const;

export const postKey = (id: number): readonly unknown[] => [...WALL_KEY, 'post', id];

export interface Pages {
  pages: Feed[];
  pageParams: unknown[];
}

/** A post that was added by hand may come again with a later page. */
export function postsIn(data: Pages | undefined): Post[] {
  const all = data?.pages.flatMap((page) => page.data) ?? [];
  return [...new Map(all.map((post) => [post.id, post])).values()];
}

export function mapPages(
  data: Pages | undefined,
  change: (posts: Post[], index: number) => Post[],
): Pages | undefined {
  const pages = data?.pages.map((page, index) => ({ ...page, data: change(page.data, index) }));
  return data && pages && { ...data, pages };
}

function changeEverywhere(change: (posts: Post[]) => Post[]): void {
  queryClient.setQueriesData<Pages>({ queryKey: LISTS_KEY }, (data) => mapPages(data, change));
  queryClient.setQueriesData<Post>(
    { queryKey: [...WALL_KEY, 'post'] },
    (post) => post && change([post])[0],
  );
}

/** Shows the latest state of a post or comment, wherever it is on screen. */
export function showPost(fresh: Post): void {
  const freshen = <Item extends { id: number }>(item: Item): Item | Post =>
    item.id === fresh.id ? fresh : item;
  changeEverywhere((posts) =>
    posts.map((post) => freshen({ ...post, posts: post.posts.map(freshen) })),
  );
}

export function dropPost(id: number): void {
  changeEverywhere((posts) =>
    posts.flatMap((post) => {
      const kept = post.posts.filter((comment) => comment.id !== id);
      const reply_count = post.reply_count - (post.posts.length - kept.length);
      return post.id === id ? [] : { ...post, posts: kept, reply_count };
    }),
  );
  void queryClient.invalidateQueries({ queryKey: postKey(id) });
}

export function refreshWall(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: WALL_KEY });
}
