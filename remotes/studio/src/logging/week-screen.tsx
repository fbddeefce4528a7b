import { ApiError, errorMessage, Link, Slot, useQuery } from '@brushwork/shared/platform';
import { buttonClass, EmptyState } from '@brushwork/shared/ui';
import { CalendarX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDialogParam } from '../address/use-dialog-param';
import { DayAmounts } from '../amounts/day-amounts';
import { GiftDrawer } from '../gifts/gift-drawer';
import { GiftPrompt } from '../gifts/gift-prompt';
import { FirstVisit } from '../guidance/first-visit';
import { QueryFallback } from '../loading/query-fallback';
import { useShownEntries } from '../offline/waiting-logs';
import { studioQuery } from '../works/queries';
import { ActivityDialog } from './activity-dialog';
import { ActivityLists } from './activity-lists';
import { DayLog } from './day-log';
import { DayNote } from './day-note';
import { DayStrip } from './day-strip';
import type { NoteDrafts } from './note-drafts';
import { useActivities, useWeekEntries } from './queries';
import { StudioNudge } from './studio-nudge';
import styles from './week-screen.module.css';

/** The server's answers to a week that does not exist. Asking again would not help. */
const REFUSALS = [400, 404, 422];

interface WeekScreenProps {
  week: number;
  /** Default: the week's last available day. */
  date: string | undefined;
  drafts: NoteDrafts;
}

export function WeekScreen({ week, date, drafts }: WeekScreenProps): ReactElement {
  const entries = useWeekEntries(week);
  const activities = useActivities();
  const studio = useQuery(studioQuery);
  const dialog = useDialogParam('activity');
  const days = useShownEntries(entries.data);
  const entry =
    days.find((day) => day.recorded_on === date) ??
    days.findLast((day) => day.available) ??
    days[0];

  if (entries.error instanceof ApiError && REFUSALS.includes(entries.error.status)) {
    return <NoSuchWeek reason={errorMessage(entries.error)} />;
  }
  if (!entry || !activities.data || !studio.data)
    return <QueryFallback what="This week" queries={[entries, activities, studio]} />;

  const unlocked = activities.data.filter((activity) => activity.week_available <= week);
  const hasList = unlocked.some(({ user_activity }) => user_activity?.is_active);
  const opened = activities.data.find(({ id }) => String(id) === dialog.value);
  return (
    <div className={styles.week}>
      <div className={styles.day}>
        <DayStrip entries={days} shown={entry} />
        <DayLog entry={entry} />
        <StudioNudge studio={studio.data} />
        <GiftPrompt />
        <GiftDrawer />
        {entry.available && <DayAmounts date={entry.recorded_on} />}
        <DayNote key={entry.recorded_on} entry={entry} drafts={drafts} />
        {entry.has_extras && (
          <Slot name="logging.extras" props={{ date: entry.recorded_on, locked: entry.locked }} />
        )}
      </div>
      <div className={styles.activities}>
        {!entry.locked &&
          !opened &&
          (hasList ? (
            <FirstVisit key="log" guide="logging" flag="has_seen_logging_tutorial" look="down" />
          ) : (
            <FirstVisit
              key="add"
              guide="add_activities"
              flag="has_seen_add_activities_tutorial"
              look="down"
            />
          ))}
        <ActivityLists activities={unlocked} entry={entry} week={week} />
      </div>
      {opened && (
        <ActivityDialog
          key={opened.id}
          activity={opened}
          entry={entry}
          studio={studio.data}
          onClose={dialog.close}
        />
      )}
    </div>
  );
}

function NoSuchWeek({ reason }: { reason: string }): ReactElement {
  const toThisWeek = (
    <Link className={buttonClass('primary')} to="/activities">
      Go to this week
    </Link>
  );
  return (
    <div role="alert">
      <EmptyState icon={<CalendarX />} title={reason} action={toThisWeek} />
    </div>
  );
}
