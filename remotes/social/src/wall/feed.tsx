import { errorMessage } from '@brushwork/shared/platform';
import { Button, EmptyState, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { ArrowUp, MessagesSquare, SearchX } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { PostCard } from '../posts/post-card';
import { counted } from '../posts/wording';
import { NoFriends } from './no-friends';
import { type FeedChoice, useFeed } from './use-feed';
import styles from './wall.module.css';

export interface EmptyWords {
  title: string;
  text: string;
}

export function Feed({ choice, empty }: { choice: FeedChoice; empty: EmptyWords }): ReactElement {
  const feed = useFeed(choice);
  const list = useRef<HTMLElement>(null);
  const { posts, error } = feed;
  const isAlone = feed.needsFriends && choice.filter === 'all' && !choice.query;
  const isEmpty = posts?.length === 0 && !isAlone;

  // The button moves to the end of the longer list, so the focus goes to where the reader was.
  const firstAdded = useRef<number>(undefined);
  const count = posts?.length ?? 0;
  useEffect(() => {
    const index = firstAdded.current;
    if (index === undefined || index >= count) return;
    firstAdded.current = undefined;
    list.current
      ?.querySelectorAll('article')
      [index]?.querySelector<HTMLElement>('a, button')
      ?.focus();
  }, [count]);

  function showMore(): void {
    firstAdded.current = count;
    feed.loadMore();
  }

  function showWaiting(): void {
    feed.showWaiting();
    list.current?.focus({ preventScroll: true });
    window.scrollTo({ top: 0 });
  }

  return (
    <section ref={list} tabIndex={-1} aria-label="Posts" className={styles.feed}>
      <div aria-live="polite" className={styles.waiting}>
        {feed.waiting > 0 && (
          <Button icon={<ArrowUp />} onClick={showWaiting}>
            Show {counted(feed.waiting, 'new post')}
          </Button>
        )}
      </div>
      {isAlone && <NoFriends />}
      {!posts && !error && <LoadingState />}
      {isEmpty && choice.query && (
        <EmptyState icon={<SearchX />} title="No posts match your search">
          Try fewer words, or someone's name.
        </EmptyState>
      )}
      {isEmpty && !choice.query && (
        <EmptyState icon={<MessagesSquare />} title={empty.title}>
          {empty.text}
        </EmptyState>
      )}
      {posts?.map((post) => (
        <PostCard key={post.id} post={post} />
      ))}
      {error && (
        <ErrorState
          title="Posts could not be loaded"
          message={errorMessage(error)}
          onRetry={feed.retry}
        />
      )}
      {feed.hasMore && !error && (
        <Button
          variant="secondary"
          className={styles.more}
          busy={feed.isLoading}
          onClick={showMore}
        >
          Show more posts
        </Button>
      )}
    </section>
  );
}
