import { Link, usePromotion } from '@brushwork/shared/platform';
import { Alert, buttonClass, Card, formatDay, pointsText } from '@brushwork/shared/ui';
import { CircleCheck, Sparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useDialogParam } from '../address/use-dialog-param';
import type { ShownEntry, ShownLog } from '../offline/shown-entry';
import { WaitingMark } from '../offline/waiting-mark';
import { dayPath, programDay, relativeName, yesterdayOf } from './calendar';
import styles from './day.module.css';
import { FEELINGS } from './feelings';

/** Names the day, and lists its logged activities and its other points. */
export function DayLog({ entry }: { entry: ShownEntry }): ReactElement {
  const promotion = usePromotion();
  const { recorded_on: day, entry_activities: logged, extra_points: extras } = entry;
  const tally = `${logged.length} of ${promotion.max_activities_day} logged`;
  return (
    <Card as="section" className={styles.card}>
      <div className={styles.heading}>
        <div aria-live="polite" aria-atomic="true">
          <h2>{formatDay(day)}</h2>
          <p>
            {[relativeName(day, promotion), tally, pointsText(entry.total_points, promotion)]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        <OtherDayLink day={day} />
      </div>
      {entry.locked && <Alert title="Logging is unavailable">{entry.locked_reason}</Alert>}
      {logged.length > 0 && (
        <ul className={styles.rows} aria-label="Logged activities">
          {logged.map((activity) => (
            <LoggedRow key={activity.activity_id} activity={activity} />
          ))}
        </ul>
      )}
      {extras.length > 0 && (
        <ul className={styles.rows} aria-label={`Bonus ${promotion.point_label_plural}`}>
          {extras.map(({ label, points }, place) => (
            <li key={place} className={styles.extra}>
              <Sparkles size={18} />
              <span>{label}</span>
              <Points points={points} />
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

/** Today offers yesterday, for those whose shift ended after midnight. Other days offer today. */
function OtherDayLink({ day }: { day: string }): ReactNode {
  const promotion = usePromotion();
  const today = promotion.current_date;
  const other = day === today ? yesterdayOf(promotion) : programDay(today, promotion);
  return (
    other && (
      <Link className={buttonClass('quiet')} to={dayPath(other, promotion)} preventScrollReset>
        {relativeName(other, promotion)}
      </Link>
    )
  );
}

function LoggedRow({ activity }: { activity: ShownLog }): ReactElement {
  const { link } = useDialogParam('activity');
  const feeling = FEELINGS.find(({ value }) => value === activity.feels_value);
  const Icon = feeling?.Icon ?? CircleCheck;
  return (
    <li>
      <Link className={styles.logged} {...link(activity.activity_id)}>
        <Icon size={22} />
        <span>
          <strong>{activity.name}</strong>
          {feeling && <small>Felt {feeling.label.toLowerCase()}</small>}
        </span>
        {activity.is_waiting ? <WaitingMark /> : <Points points={activity.points} />}
      </Link>
    </li>
  );
}

function Points({ points }: { points: number }): ReactElement {
  return (
    <span className={styles.points}>
      {points.toLocaleString('en-US', { signDisplay: 'exceptZero' })}
    </span>
  );
}
