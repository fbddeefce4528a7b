import { usePromotion, useQuery, useTags } from '@brushwork/shared/platform';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import styles from './below-studio.module.css';

const CLEAR_OF_BOTTOM_BAR = { rootMargin: '0px 0px -100px' };

/** What comes under the painting: the leaderboard. */
export function BelowStudio(): ReactElement {
  const { has_started } = usePromotion();
  const hasBoard = useTags().includes('Leaderboard');
  return <div className={styles.below}>{has_started && hasBoard && <WidgetWhenSeen />}</div>;
}

/** Neither the widget's code nor its rows are fetched until its place scrolls into view. */
function WidgetWhenSeen(): ReactElement {
  const place = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  // As a query, code that fails to load gets a Retry and leaves the Studio standing.
  const code = useQuery({
    queryKey: ['studio', 'leaderboard-widget'],
    queryFn: () => import('../leaderboards/leaderboard-widget'),
    enabled: isSeen,
    staleTime: Infinity,
    structuralSharing: false,
  });

  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    }, CLEAR_OF_BOTTOM_BAR);
    if (place.current) watcher.observe(place.current);
    return () => watcher.disconnect();
  }, []);

  return (
    <div ref={place} className={styles.place} data-waiting={!isSeen}>
      {isSeen &&
        (code.data ? (
          <code.data.LeaderboardWidget />
        ) : (
          <QueryFallback what="The leaderboard" queries={[code]} />
        ))}
    </div>
  );
}
