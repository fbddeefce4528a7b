import type { Stats } from '@brushwork/contracts/api/stats';
import { addDays, daysBetween } from '@brushwork/shared/ui';
import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import type { ReactElement } from 'react';
import { dayText } from '../../kit/when';
import styles from './charts.module.css';

/** The running total, under a line for the size of the roster. */
export function RegistrationChart({ registration, totals }: Stats): ReactElement | null {
  const [first] = registration;
  const last = registration.at(-1);
  if (!first || !last) return null;

  const eve = addDays(first.day, -1);
  const x = scaleLinear([0, daysBetween(eve, last.day)], [0, 100]);
  const y = scaleLinear([0, 1.15 * Math.max(totals.eligible, last.total)], [100, 0]);
  const points = [{ day: eve, total: 0 }, ...registration].map(
    ({ day, total }): [number, number] => [x(daysBetween(eve, day)), y(total)],
  );

  return (
    <svg
      className={styles.plot}
      role="img"
      aria-label={`Registrations rose to ${last.total} between ${dayText(first.day)} and ${dayText(last.day)}.`}
    >
      {y
        .ticks(4)
        .filter(Number.isInteger)
        .map((tick) => (
          <svg key={tick} y={`${y(tick)}%`} aria-hidden="true">
            <line x2="100%" className={styles.grid} />
            <text dx={-8} dy={4} textAnchor="end">
              {tick.toLocaleString('en-US', { notation: 'compact' })}
            </text>
          </svg>
        ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path
          d={
            area()
              .y0(100)
              .y1(([, top]) => top)(points) ?? ''
          }
          className={styles.wash}
        />
        <path d={line()(points) ?? ''} className={styles.stroke} />
      </svg>
      {totals.eligible > 0 && (
        <svg y={`${y(totals.eligible)}%`} aria-hidden="true">
          <line x2="100%" className={styles.target} />
          <text dx={4} dy={-6}>
            Roster
          </text>
        </svg>
      )}
      <text y="100%" dy={20}>
        {dayText(eve)}
      </text>
      <text x="100%" y="100%" dy={20} textAnchor="end">
        {dayText(last.day)}
      </text>
    </svg>
  );
}
