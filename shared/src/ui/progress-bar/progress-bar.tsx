import { clsx } from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import styles from './progress-bar.module.css';

export interface ProgressBarProps {
  label: string;
  value: number;
  /** Default: 1. */
  max?: number;
  /** What a screen reader says instead of a percentage. */
  valueText?: string;
  /** Draws one notch for each unit of `max`. */
  notched?: boolean;
}

export function ProgressBar({
  label,
  value,
  max = 1,
  valueText,
  notched,
}: ProgressBarProps): ReactElement {
  const shown = Math.min(Math.max(value, 0), max);
  return (
    <div
      className={clsx(styles.track, notched && styles.notched)}
      style={{ '--fraction': max > 0 ? shown / max : 0, '--notches': max } as CSSProperties}
      role="progressbar"
      aria-label={label}
      aria-valuenow={shown}
      aria-valuemax={max}
      aria-valuetext={valueText}
    />
  );
}
