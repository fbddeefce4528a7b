import type { ProfileRoutes } from '@brushwork/contracts/api/profiles';
import { PROFILE_LIMITS } from '@brushwork/contracts/profile';
import {
  createApi,
  refreshSession,
  useBlocker,
  usePageTitle,
  usePromotion,
  useUser,
} from '@brushwork/shared/platform';
import { Button, Card, Page, pointsText, pointsWord, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, UnsavedChanges, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { readWholeNumber } from '../points/whole-number';
import styles from './goal.module.css';
import { GoalProgress } from './goal-progress';

const api = createApi<ProfileRoutes>();
const { minGoal, maxGoal } = PROFILE_LIMITS;
const GOAL_RULE = `Goal must be a whole number from ${minGoal} to ${maxGoal.toLocaleString('en-US')}.`;

/** Undefined unless the text is a goal that can be saved. */
function readGoal(text: string): number | undefined {
  const goal = readWholeNumber(text);
  return goal >= minGoal && goal <= maxGoal ? goal : undefined;
}

export function GoalScreen(): ReactElement {
  usePageTitle('Goal');
  const user = useUser();
  const promotion = usePromotion();
  const { default_goal, weeks } = promotion;
  const form = useForm({
    initial: { goal: String(user.goal) },
    required: ['goal'],
    validate: ({ goal }) => ({ goal: readGoal(goal) ? undefined : GOAL_RULE }),
    async submit(values) {
      const goal = readGoal(values.goal);
      // Null keeps them with the promotion's goal, should that change.
      const body = { goal: goal === default_goal ? null : goal };
      await api('PUT /api/users/{id}', { params: { id: user.id }, body });
      await refreshSession();
    },
  });
  const blocker = useBlocker(form.blocksLeaving);
  const typed = readGoal(form.values.goal);
  const weekly = pointsText(Math.ceil((typed ?? user.goal) / weeks), promotion);

  return (
    <Page
      width="medium"
      title="Goal"
      lead={`The program's goal is ${pointsText(default_goal, promotion)}. Your own can be gentler or bolder: it changes only how your progress is shown to you.`}
    >
      <Card className={styles.card}>
        <GoalProgress total={user.total_points} goal={user.goal} />
        <Form form={form}>
          <TextField
            label={`My goal in ${pointsWord(2, promotion)}`}
            hint={`About ${weekly} a week for ${weeks} weeks.`}
            inputMode="numeric"
            autoComplete="off"
            maxLength={10}
            {...form.text('goal')}
          />
          <FormActions form={form}>
            {typed !== default_goal && (
              <Button variant="quiet" onClick={() => form.set({ goal: String(default_goal) })}>
                Use the program's goal
              </Button>
            )}
          </FormActions>
        </Form>
      </Card>
      <UnsavedChanges when={form.isDirty} blocker={blocker} />
    </Page>
  );
}
