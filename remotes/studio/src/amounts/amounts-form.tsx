import type { DayAmounts, Target } from '@brushwork/contracts/api/amounts';
import {
  amountRule,
  amountText,
  MAX_AMOUNT,
  MEASURE_NAMES,
  type Measure,
} from '@brushwork/contracts/thresholds';
import { usePromotion } from '@brushwork/shared/platform';
import { pointsText, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { readWholeNumber } from '../points/whole-number';
import styles from './amounts.module.css';
import { saveAmounts } from './queries';

/** Null until it is typed in, so that an untouched field follows what a device sends. */
type Drafts = Record<Measure, string | null>;

const UNTOUCHED: Drafts = { steps: null, minutes: null };

/** Undefined leaves the amount as it is, and null takes back what was typed. */
function amountIn(draft: string | null): number | null | undefined {
  if (draft === null) return undefined;
  return draft.trim() === '' ? null : readWholeNumber(draft);
}

function problemWith(drafts: Drafts, measure: Measure): string | undefined {
  return (amountIn(drafts[measure]) ?? 0) <= MAX_AMOUNT[measure] ? undefined : amountRule(measure);
}

interface AmountsFormProps {
  date: string;
  amounts: DayAmounts;
  measures: Measure[];
  targets: Target[];
}

export function AmountsForm({ date, amounts, measures, targets }: AmountsFormProps): ReactElement {
  const promotion = usePromotion();
  const form = useForm<Drafts>({
    initial: UNTOUCHED,
    afterSave: UNTOUCHED,
    validate: (drafts) => ({
      steps: problemWith(drafts, 'steps'),
      minutes: problemWith(drafts, 'minutes'),
    }),
    submit: ({ steps, minutes }) =>
      saveAmounts(date, { steps: amountIn(steps), minutes: amountIn(minutes) }),
  });

  function hintFor(measure: Measure): string {
    const { device_amount, points } = amounts[measure];
    const next = targets.find((one) => one.measure === measure && one.points > points);
    return [
      device_amount !== null && `Your device sent ${amountText(device_amount, measure)}.`,
      points > 0 && `Earned ${pointsText(points, promotion)}.`,
      next && `Reach ${amountText(next.min, measure)} for ${pointsText(next.points, promotion)}.`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  function fieldFor(measure: Measure): ReactElement {
    const { amount, can_type } = amounts[measure];
    const shown = amount?.toLocaleString('en-US');
    if (!can_type) {
      return (
        <p key={measure} className={styles.fixed}>
          <strong>{MEASURE_NAMES[measure]}</strong> <span>{shown ?? 'None'}</span>
          <small>{hintFor(measure)}</small>
        </p>
      );
    }
    const { value, onChange, ...field } = form.choice(measure);
    return (
      <TextField
        key={measure}
        label={MEASURE_NAMES[measure]}
        hint={hintFor(measure)}
        inputMode="numeric"
        autoComplete="off"
        maxLength={10}
        value={value ?? shown ?? ''}
        onChange={({ target }) => onChange(target.value)}
        {...field}
      />
    );
  }

  return (
    <Form form={form}>
      {measures.map(fieldFor)}
      {measures.some((measure) => amounts[measure].can_type) && (
        <FormActions form={form} label="Save amounts" />
      )}
    </Form>
  );
}
