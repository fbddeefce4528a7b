import type { Activity } from '@brushwork/contracts/api/activities';
import type { Entry, FeelsValue } from '@brushwork/contracts/api/entries';
import { errorMessage, Link, useMutation, usePromotion } from '@brushwork/shared/platform';
import { Alert, buttonClass, Dialog, formatDay, IconButton } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { useHeld } from '../loading/use-held';
import { dayPath, yesterdayOf } from '../logging/calendar';
import { FEELINGS } from '../logging/feelings';
import { logActivity, useActivities } from '../logging/queries';
import type { NamedActivity } from '../offline/waiting-logs';
import styles from './quick-log.module.css';

interface QuickLogProps {
  entry: Entry;
  onClose: () => void;
}

/** One press logs an activity with how it felt, and gives the view back to the painting. */
export function QuickLogDialog({ entry, onClose }: QuickLogProps): ReactElement {
  const promotion = usePromotion();
  const activities = useActivities();
  const day = entry.recorded_on;
  const yesterday = day === promotion.current_date && yesterdayOf(promotion);
  const choices = activities.data?.filter(
    ({ id, user_activity }) =>
      user_activity?.is_active && !entry.entry_activities.some((done) => done.activity_id === id),
  );
  const footer = (
    <>
      {yesterday && (
        <Link className={buttonClass('quiet')} to={dayPath(yesterday, promotion)} replace>
          Log yesterday
        </Link>
      )}
      <Link
        className={buttonClass(choices?.length === 0 ? 'primary' : 'secondary')}
        to="/activities"
        replace
      >
        All activities
      </Link>
    </>
  );

  return (
    <Dialog
      open
      size="medium"
      title={`Log for ${formatDay(day)}`}
      onClose={onClose}
      footer={footer}
    >
      {!choices && <QueryFallback what="Your activities" queries={[activities]} />}
      {choices?.length === 0 && (
        <p>Add an activity to your list, and you can log it from here in two taps.</p>
      )}
      {choices && choices.length > 0 && <Choices choices={choices} day={day} onLogged={onClose} />}
    </Dialog>
  );
}

interface ChoicesProps {
  choices: readonly Activity[];
  day: string;
  onLogged: () => void;
}

function Choices({ choices, day, onLogged }: ChoicesProps): ReactElement {
  const log = useMutation({
    mutationFn: ({ activity, feeling }: { activity: NamedActivity; feeling: FeelsValue }) =>
      logActivity(day, activity, feeling),
  });

  // The row that was pressed stays until the dialog has closed.
  const rows = useHeld(choices, log.isPending || log.isSuccess);

  function press(activity: NamedActivity, feeling: FeelsValue): void {
    if (!log.isPending) log.mutate({ activity, feeling }, { onSuccess: onLogged });
  }

  return (
    <>
      {log.error && <Alert kind="error">{errorMessage(log.error)}</Alert>}
      <div className={`${styles.row} ${styles.legend}`}>
        <p>Tap how it left you feeling. Staff see only group totals.</p>
        {FEELINGS.map(({ label }) => (
          <span key={label} aria-hidden="true">
            {label}
          </span>
        ))}
      </div>
      <ul className={styles.list}>
        {rows.map(({ id, name }) => (
          <li key={id} className={styles.row}>
            <span>{name}</span>
            {FEELINGS.map(({ value, label, Icon }) => (
              <IconButton
                key={value}
                variant="secondary"
                label={`Log ${name}: felt ${label.toLowerCase()}`}
                icon={<Icon />}
                busy={
                  log.isPending &&
                  log.variables.activity.id === id &&
                  log.variables.feeling === value
                }
                onClick={() => press({ id, name }, value)}
              />
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
