import type { ReactElement } from 'react';
import { optionalDay } from '../kit/form/fields';

export interface Period {
  min_date?: string;
  max_date?: string;
}

export function PeriodFields({
  value,
  onChange,
}: {
  value: Period;
  onChange: (value: Period) => void;
}): ReactElement {
  const { min_date, max_date } = value;
  const isBackwards = min_date && max_date && max_date < min_date;
  return (
    <>
      {optionalDay({
        name: 'min_date',
        label: 'From',
        value: min_date ?? null,
        onChange: (day) => onChange({ max_date, min_date: day ?? undefined }),
      })}
      {optionalDay({
        name: 'max_date',
        label: 'To',
        value: max_date ?? null,
        error: isBackwards ? 'The last day must not be before the first.' : undefined,
        onChange: (day) => onChange({ min_date, max_date: day ?? undefined }),
      })}
    </>
  );
}
