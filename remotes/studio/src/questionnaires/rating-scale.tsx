import { SURVEY_SCALE } from '@brushwork/contracts/journey';
import { type ReactElement, useId } from 'react';
import styles from './questionnaires.module.css';

const { min, max } = SURVEY_SCALE;
const RATINGS = Array.from({ length: max - min + 1 }, (_, index) => min + index);
const ENDS: Record<number, string> = { [min]: 'Strongly disagree', [max]: 'Strongly agree' };

interface RatingScaleProps {
  label: string;
  name: string;
  value: number | null | undefined;
  error: string | undefined;
  onChange: (rating: number) => void;
}

export function RatingScale({
  label,
  name,
  value,
  error,
  onChange,
}: RatingScaleProps): ReactElement {
  const errorId = useId();
  return (
    <fieldset className={styles.item} aria-describedby={error && errorId}>
      <legend>{label}</legend>
      <div className={styles.scale}>
        {RATINGS.map((rating) => (
          <label key={rating}>
            <input
              type="radio"
              name={name}
              value={rating}
              checked={value === rating}
              aria-label={ENDS[rating] && `${rating}, ${ENDS[rating]}`}
              onChange={() => onChange(rating)}
            />
            {rating}
          </label>
        ))}
      </div>
      <p className={styles.ends} aria-hidden="true">
        <span>{ENDS[min]}</span>
        <span>{ENDS[max]}</span>
      </p>
      {error && (
        <p id={errorId} className={styles.error} role="alert">
          {error}
        </p>
      )}
    </fieldset>
  );
}
