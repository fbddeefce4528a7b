import type { ReactElement } from 'react';
import styles from './how-it-works.module.css';

/** Back to front. `paintedFrom` is the first of the three pictures in which a shape has its paint. */
const SHAPES = [
  { d: 'M0 0h100v100H0z', fill: '#f6d9ae', paintedFrom: 2 },
  { d: 'M52 36a14 14 0 1 0 28 0 14 14 0 1 0-28 0z', fill: '#e58a45', paintedFrom: 1 },
  { d: 'M0 62 26 34l22 24 14-11 38 27v26H0z', fill: '#6f86a8', paintedFrom: 2 },
  { d: 'M0 78c22-16 44-12 62-6s28 2 38-2v30H0z', fill: '#7fa068', paintedFrom: 1 },
  { d: 'M0 92c30-10 66-8 100-3v11H0z', fill: '#41705a', paintedFrom: 2 },
  { d: 'M74 86c-10-4-4-26 2-33 6 7 12 29 2 33z', fill: '#2f5547', paintedFrom: 2 },
];

/** One picture three times: in outline, half painted, and finished. */
export function Triptych(): ReactElement {
  return (
    <div className={styles.triptych}>
      {[0, 1, 2].map((stage) => (
        <svg key={stage} viewBox="1 1 98 98" aria-hidden="true">
          {SHAPES.map(({ d, fill, paintedFrom }) => {
            const isPainted = stage >= paintedFrom;
            return (
              <path
                key={d}
                d={d}
                fill={isPainted ? fill : '#fffdf9'}
                stroke={isPainted ? 'none' : '#8c8173'}
                strokeLinejoin="round"
              />
            );
          })}
        </svg>
      ))}
    </div>
  );
}
