import { usePromotion } from '@brushwork/shared/platform';
import { formatDay, pointsText } from '@brushwork/shared/ui';
import { CircleCheck, CircleDashed, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ShownEntry } from '../offline/shown-entry';
import { WaitingMark } from '../offline/waiting-mark';
import styles from './panel.module.css';

/** What the latest open day holds, and how much room it has left. */
export function DaySummary({ entry }: { entry: ShownEntry }): ReactElement {
  const promotion = usePromotion();
  const room = promotion.max_activities_day - entry.entry_activities.length;
  const extra = entry.extra_points.reduce((sum, { points }) => sum + points, 0);
  const date = formatDay(entry.recorded_on, 'short');
  return (
    <section className={styles.today}>
      <div className={styles.row}>
        <h2>
          {entry.recorded_on === promotion.current_date
            ? `Today, ${date}`
            : formatDay(entry.recorded_on)}
        </h2>
        <span>{pointsText(entry.total_points, promotion)}</span>
      </div>
      <ul className={styles.slots}>
        {entry.entry_activities.map(({ activity_id, name, is_waiting }) => (
          <li key={activity_id} className={styles.done}>
            <CircleCheck size={20} />
            {name}
            {is_waiting && <WaitingMark />}
          </li>
        ))}
        {extra > 0 && (
          <li className={styles.done}>
            <Sparkles size={20} />
            {pointsText(extra, promotion, 'extra')}
          </li>
        )}
        {room > 0 && (
          <li className={styles.open}>
            <CircleDashed size={20} />
            Room for {room === 1 ? '1 activity, worth' : `${room} activities, each worth`}{' '}
            {pointsText(promotion.entry_points, promotion)}
          </li>
        )}
      </ul>
    </section>
  );
}
