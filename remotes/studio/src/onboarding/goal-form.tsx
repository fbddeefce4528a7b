import { PROFILE_LIMITS } from '@brushwork/contracts/profile';
import { usePromotion, useUser } from '@brushwork/shared/platform';
import { ChoiceGroup, pointsText, pointsWord, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { api } from '../api';
import type { StepProps } from './step-action';

const { minGoal, maxGoal } = PROFILE_LIMITS;
const OWN = 0;
const PACES = [
  { name: 'Gentle', share: 2 / 3 },
  { name: 'Suggested', share: 1 },
  { name: 'Keen', share: 4 / 3 },
];

function problemWith(goal: string): string | undefined {
  const isInRange = /^\d+$/.test(goal.trim()) && Number(goal) >= minGoal && Number(goal) <= maxGoal;
  return isInRange
    ? undefined
    : `Enter a whole number from ${minGoal} to ${maxGoal.toLocaleString('en-US')}.`;
}

export function GoalForm({ label, onDone }: StepProps): ReactElement {
  const promotion = usePromotion();
  const user = useUser();
  const paces = PACES.map(({ name, share }) => {
    const value = Math.round(promotion.default_goal * share);
    const weekly = Math.round(value / promotion.weeks);
    return {
      value,
      label: `${name}: ${pointsText(value, promotion)}`,
      hint: `About ${weekly} a week`,
    };
  });

  const form = useForm({
    initial: {
      pace: paces.some(({ value }) => value === user.goal) ? user.goal : OWN,
      goal: String(user.goal),
    },
    validate: ({ pace, goal }) => ({ goal: pace === OWN ? problemWith(goal) : undefined }),
    async submit({ pace, goal }) {
      const chosen = pace === OWN ? Number(goal) : pace;
      await api('PUT /api/users/{id}', {
        params: { id: user.id },
        body: { goal: chosen === promotion.default_goal ? null : chosen },
      });
      await onDone();
    },
  });

  return (
    <Form form={form}>
      <ChoiceGroup
        label="Your pace"
        options={[...paces, { value: OWN, label: 'A number of my own' }]}
        {...form.choice('pace')}
      />
      {form.values.pace === OWN && (
        <TextField
          label={`Goal, in ${pointsWord(2, promotion)}`}
          inputMode="numeric"
          {...form.text('goal')}
        />
      )}
      <FormActions form={form} label={label} leadsOn />
    </Form>
  );
}
