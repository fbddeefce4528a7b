import type { PointsSummary } from '@brushwork/contracts/api/entries';
import {
  Link,
  type RouteObject,
  usePageTitle,
  usePromotion,
  useQuery,
  useUser,
} from '@brushwork/shared/platform';
import {
  Button,
  Card,
  EmptyState,
  formatDay,
  Page,
  ProgressBar,
  pointsText,
  pointsWord,
} from '@brushwork/shared/ui';
import { CalendarClock, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { QueryFallback } from '../loading/query-fallback';
import styles from './summary.module.css';

const WEEKS_AT_FIRST = 2;

const SOURCE_NAMES: Record<string, string> = {
  activity: 'Activities',
  quiz: 'Quizzes',
  bonus: 'Bonuses',
  gift: 'Gifts',
  correction: 'Corrections',
  behavior: 'Team challenges',
  steps: 'Steps',
  minutes: 'Minutes',
};

function SummaryScreen(): ReactElement {
  const title = `My ${usePromotion().point_label_plural}`;
  usePageTitle(title);
  const { total_points } = useUser();
  const query = useQuery({
    queryKey: ['studio', 'points-summary', total_points],
    queryFn: async () => (await api('GET /api/all_activity')).data,
    staleTime: 0,
  });
  return (
    <Page title={title} width="medium">
      {query.data ? (
        <Summary summary={query.data} />
      ) : (
        <QueryFallback what="Your summary" queries={[query]} />
      )}
    </Page>
  );
}

function Summary({ summary }: { summary: PointsSummary }): ReactElement {
  const promotion = usePromotion();
  const { goal } = useUser();
  const [showsAll, setShowsAll] = useState(false);
  const weeks = summary.weeks.toReversed();
  const total = summary.total_points;
  const standing =
    total < goal
      ? `${pointsText(goal - total, promotion)} to your goal of ${goal}`
      : `You have reached your goal of ${goal}`;

  return (
    <>
      <section className={styles.total} aria-label="Total">
        <p>
          <strong>{total.toLocaleString('en-US')}</strong> {pointsWord(total, promotion)} in all
        </p>
        <ProgressBar label="Your goal" value={total} max={goal} valueText={standing} />
        <small>{standing}</small>
      </section>
      {weeks.length === 0 && (
        <EmptyState
          icon={<CalendarClock />}
          title={`Week 1 starts ${formatDay(promotion.starts_on)}`}
        />
      )}
      {weeks.slice(0, showsAll ? undefined : WEEKS_AT_FIRST).map((week) => (
        <Week key={week.week} week={week} />
      ))}
      {weeks.length > WEEKS_AT_FIRST && (
        <Button variant="secondary" className={styles.more} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show Fewer' : 'Show All'}
        </Button>
      )}
    </>
  );
}

function Week({ week }: { week: PointsSummary['weeks'][number] }): ReactElement {
  const promotion = usePromotion();
  return (
    <Card as="section" className={styles.week}>
      <div className={styles.row}>
        <h2>
          <Link to={`/activities/${week.week}`}>
            Week {week.week}
            <ChevronRight size={18} />
          </Link>
        </h2>
        <small>
          {formatDay(week.starts_on, 'short')} to {formatDay(week.ends_on, 'short')}
        </small>
        <strong>{pointsText(week.points, promotion)}</strong>
      </div>
      {week.sources.length === 0 && <small>Nothing logged.</small>}
      {week.sources.map(({ source, count, points, points_each }) => (
        <p key={source} className={styles.row}>
          <span>{SOURCE_NAMES[source] ?? 'Other'}</span>
          <small>
            {count}
            {points_each === null
              ? ' at different amounts'
              : ` at ${pointsText(points_each, promotion)} each`}
          </small>
          <span>{points}</span>
        </p>
      ))}
    </Card>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: SummaryScreen }];
