import type { Survey, SurveyAnswers, SurveyRound } from '@brushwork/contracts/api/surveys';
import { errorMessage, useBlocker, useMutation } from '@brushwork/shared/platform';
import { Alert, Button } from '@brushwork/shared/ui';
import { Form, FormActions, UnsavedChanges, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { api } from '../api';
import { Audience } from './audience';
import { RatingScale } from './rating-scale';

interface SurveyFormProps {
  survey: Survey;
  round: SurveyRound;
  submitLabel: string;
  onDone: () => Promise<unknown>;
}

const fieldOf = (itemId: number): string => `item_${itemId}`;

export function SurveyForm({ survey, round, submitLabel, onDone }: SurveyFormProps): ReactElement {
  async function send(ratings: SurveyAnswers['ratings']): Promise<void> {
    await api('POST /api/survey/responses', { body: { round, ratings } });
    await onDone();
  }

  const form = useForm<Record<string, number>>({
    initial: {},
    required: survey.items.map(({ id }) => fieldOf(id)),
    submit: (values) =>
      send(survey.items.map(({ id }) => ({ item_id: id, rating: values[fieldOf(id)] ?? 0 }))),
  });
  const decline = useMutation({ mutationFn: () => send(null) });
  const blocker = useBlocker((move) => !decline.isPending && form.blocksLeaving(move));

  return (
    <Form form={form} aria-label={survey.name}>
      <Audience isPrivate>
        Only you see your answers. Staff see averages for groups of 5 or more people, never yours
        alone.
      </Audience>
      <p>{survey.introduction}</p>
      {survey.items.map(({ id, text }) => (
        <RatingScale key={id} label={text} {...form.choice(fieldOf(id))} />
      ))}
      {decline.error && <Alert kind="error">{errorMessage(decline.error)}</Alert>}
      <FormActions form={form} label={submitLabel} leadsOn>
        <Button variant="quiet" busy={decline.isPending} onClick={() => decline.mutate()}>
          Prefer not to answer
        </Button>
      </FormActions>
      <UnsavedChanges when={form.isDirty} blocker={blocker} />
    </Form>
  );
}
