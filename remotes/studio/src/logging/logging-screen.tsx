import {
  Link,
  Navigate,
  useLocation,
  usePageTitle,
  useParams,
  usePromotion,
  useSearchParams,
} from '@brushwork/shared/platform';
import { buttonClass, Page, Tabs, tabClass } from '@brushwork/shared/ui';
import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import { programDay, weekOf } from './calendar';
import { UnsavedNotesGuard, useNoteDrafts } from './note-drafts';
import { WeekScreen } from './week-screen';

export function LoggingScreen(): ReactElement {
  usePageTitle('Logging');
  const promotion = usePromotion();
  const { search } = useLocation();
  const [params] = useSearchParams();
  const { week: weekText } = useParams();
  const drafts = useNoteDrafts();
  const date = programDay(params.get('date'), promotion);
  // A date decides its own week, so that a wrong link can't lead to logging on another day.
  const week = date ? weekOf(date, promotion) : Number(weekText ?? promotion.current_week);

  if (!promotion.has_started) return <Navigate to="/activity-prestart" replace />;
  const help = (
    <Link className={buttonClass('quiet')} to="/how-it-works">
      <CircleHelp />
      How It Works
    </Link>
  );
  return (
    <Page title="Logging" actions={help}>
      {(weekText === undefined || (date && weekText !== String(week))) && (
        <Navigate to={`/activities/${week}${search}`} replace />
      )}
      <WeekTabs shown={week} />
      <WeekScreen week={week} date={date} drafts={drafts} />
      <UnsavedNotesGuard drafts={drafts} />
    </Page>
  );
}

function WeekTabs({ shown }: { shown: number }): ReactElement {
  const { weeks, current_week } = usePromotion();
  return (
    <Tabs label="Weeks">
      {Array.from({ length: weeks }, (_, index) => index + 1).map((week) =>
        week <= current_week ? (
          <Link
            key={week}
            to={`/activities/${week}`}
            className={tabClass}
            aria-current={week === shown ? 'page' : undefined}
          >
            Week {week}
          </Link>
        ) : (
          <button key={week} type="button" className={tabClass} disabled>
            Week {week}
          </button>
        ),
      )}
    </Tabs>
  );
}
