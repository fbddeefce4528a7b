import type { SurveyResults } from '@brushwork/contracts/api/results';
import { SURVEY_SCALE } from '@brushwork/contracts/journey';
import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import styles from './charts.module.css';

const { min, max } = SURVEY_SCALE;
const scale = scaleLinear([min, max], [0, 100]);
const place = (rating: number): string => `${scale(rating)}%`;

function inWords(first: number | null, latest: number | null): string {
  if (first === null || latest === null) return `${first ?? latest} of ${max}`;
  return first === latest ? `Still ${latest}` : `From ${first} to ${latest}`;
}

/** Each item's two ratings on one line, and beside it the same in words. */
export function SurveyChart({ items }: { items: SurveyResults['items'] }): ReactElement {
  const answered = items.filter(({ first, latest }) => (first ?? latest) !== null);
  return (
    <ul className={styles.ratings}>
      {answered.map(({ id, text, first, latest }) => (
        <li key={id} className={styles.barRow}>
          <span>{text}</span>
          <small>{inWords(first, latest)}</small>
          <svg className={styles.scale} aria-hidden="true">
            <line x2="100%" className={styles.grid} />
            {scale.ticks(max - min).map((tick) => (
              <line
                key={tick}
                x1={place(tick)}
                x2={place(tick)}
                y1={-4}
                y2={4}
                className={styles.grid}
              />
            ))}
            {first !== null && latest !== null && (
              <line x1={place(first)} x2={place(latest)} className={styles.stroke} />
            )}
            {first !== null && <circle cx={place(first)} r={8} className={styles.before} />}
            {latest !== null && <circle cx={place(latest)} r={first === latest ? 5 : 8} />}
          </svg>
        </li>
      ))}
    </ul>
  );
}
