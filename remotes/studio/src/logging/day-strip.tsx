import type { Entry } from '@brushwork/contracts/api/entries';
import { Link, usePromotion } from '@brushwork/shared/platform';
import { formatDay } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { dayPath } from './calendar';
import styles from './day-strip.module.css';

interface DayStripProps {
  entries: readonly Entry[];
  shown: Entry;
}

export function DayStrip({ entries, shown }: DayStripProps): ReactElement {
  const promotion = usePromotion();
  return (
    <nav className={styles.strip} aria-label="Days">
      {entries.map((entry) => {
        const day = entry.recorded_on;
        const count = entry.entry_activities.length;
        const face = (
          <>
            <span>{formatDay(day, 'weekday')}</span>{' '}
            <span className={styles.number}>{formatDay(day, 'number')}</span>
            <span className={styles.dabs}>
              {entry.entry_activities.slice(0, 4).map(({ activity_id }) => (
                <span key={activity_id} />
              ))}
            </span>
            <span className="visually-hidden">{`, ${formatDay(day)}, ${count} logged`}</span>
          </>
        );
        return entry.available ? (
          <Link
            key={day}
            to={dayPath(day, promotion)}
            className={clsx(styles.day, day === promotion.current_date && styles.today)}
            aria-current={entry === shown ? 'date' : undefined}
            preventScrollReset
          >
            {face}
          </Link>
        ) : (
          <button key={day} type="button" className={styles.day} disabled>
            {face}
          </button>
        );
      })}
    </nav>
  );
}
