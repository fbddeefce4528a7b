import type { ReactElement } from 'react';
import { Composer } from './composer';
import { type EmptyWords, Feed } from './feed';
import { Toolbar, useArrangement } from './toolbar';
import { addToFeed, type FeedChoice } from './use-feed';

interface WallProps {
  view: FeedChoice;
  empty: EmptyWords;
  hasComposer?: boolean;
}

/** One view of a promotion's wall, with its search and orders. */
export function Wall({ view, empty, hasComposer = false }: WallProps): ReactElement {
  const [{ search, sort }] = useArrangement();
  const choice = { ...view, sort, query: search || undefined };
  return (
    <>
      {hasComposer && (
        <Composer
          key={view.wallable_id}
          promotionId={view.wallable_id}
          onPosted={(post) => addToFeed(choice, [post])}
        />
      )}
      <Toolbar />
      <Feed key={JSON.stringify(choice)} choice={choice} empty={empty} />
    </>
  );
}
