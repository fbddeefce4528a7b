import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import styles from './charts.module.css';

export interface Bar {
  label: string;
  value: number;
  /** Default: the value. */
  text?: string;
  /** Draws it lighter than the one that matters. */
  isMuted?: boolean;
}

interface BarsProps {
  bars: readonly Bar[];
  /** The value of a full bar. Default: the largest. */
  max?: number;
}

const textOf = ({ text, value }: Bar): string => text ?? value.toLocaleString('en-US');

function sizer({ bars, max }: BarsProps): (bar: Bar) => string {
  const full = max ?? Math.max(1, ...bars.map(({ value }) => value));
  return ({ value }) => `${(100 * Math.max(0, value)) / full}%`;
}

/** Each bar is a term and its figure, so the chart reads as a list without being seen. */
export function Bars(props: BarsProps): ReactElement {
  const sizeOf = sizer(props);
  return (
    <dl className={styles.bars}>
      {props.bars.map((bar) => (
        <div key={bar.label}>
          <dt>{bar.label}</dt>
          <dd>
            <span className={styles.track}>
              <span
                className={clsx(styles.fill, bar.isMuted && styles.muted)}
                style={{ width: sizeOf(bar) }}
              />
            </span>
            <b>{textOf(bar)}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Columns(props: BarsProps): ReactElement {
  const sizeOf = sizer(props);
  return (
    <dl className={styles.columns}>
      {props.bars.map((bar) => (
        <div key={bar.label}>
          <dt>{bar.label}</dt>
          <dd>
            <b>{textOf(bar)}</b>
            <span
              className={clsx(styles.fill, bar.isMuted && styles.muted)}
              style={{ height: sizeOf(bar) }}
            />
          </dd>
        </div>
      ))}
    </dl>
  );
}
