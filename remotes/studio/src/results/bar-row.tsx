import type { ReactElement } from 'react';
import styles from './charts.module.css';

interface BarRowProps {
  label: string;
  /** Says in words all that the bar shows. */
  text: string;
  /** Drawn end to end, each as its share of `max`. */
  parts: Partial<Record<'accent' | 'better' | 'same' | 'worse', number>>;
  max: number;
}

/** One line of a bar chart. */
export function BarRow({ label, text, parts, max }: BarRowProps): ReactElement {
  const drawn = Object.entries(parts).filter(([, value]) => value > 0);
  return (
    <li className={styles.barRow}>
      <span>{label}</span>
      <small>{text}</small>
      <span className={styles.bar} aria-hidden="true">
        {drawn.map(([tone, value]) => (
          <span key={tone} data-tone={tone} style={{ width: `${(100 * value) / max}%` }} />
        ))}
      </span>
    </li>
  );
}
