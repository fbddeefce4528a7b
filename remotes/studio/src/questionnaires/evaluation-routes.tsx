import type { EvaluationForm } from '@brushwork/contracts/api/evaluations';
import { type RouteObject, useBlocker, useUserFlag } from '@brushwork/shared/platform';
import { Form, FormActions, UnsavedChanges, useForm } from '@brushwork/shared/ui/forms';
import { type ReactElement, useEffect } from 'react';
import { api } from '../api';
import { QueryFallback } from '../loading/query-fallback';
import { FormPage, NothingDue, useThanks } from './form-page';
import { useDueEvaluations } from './queries';
import { Questions } from './questions';

function EvaluationScreen(): ReactElement {
  const query = useDueEvaluations();
  const evaluation = query.data?.[0];
  return (
    <FormPage title={evaluation?.name ?? 'Program Evaluation'} isDue={evaluation !== undefined}>
      {!query.data && <QueryFallback what="The evaluation" queries={[query]} />}
      {evaluation && <Evaluation key={evaluation.id} evaluation={evaluation} />}
      {query.data?.length === 0 && (
        <NothingDue>When an evaluation is due, a banner will tell you.</NothingDue>
      )}
    </FormPage>
  );
}

function Evaluation({ evaluation }: { evaluation: EvaluationForm }): ReactElement {
  const { id, name, message, questions } = evaluation;
  const thank = useThanks();
  const [hasSeen, setSeen] = useUserFlag('has_seen_evaluation_tutorial');
  useEffect(() => {
    if (!hasSeen) setSeen(true);
  }, [hasSeen, setSeen]);

  const form = useForm<Record<string, string>>({
    initial: {},
    required: questions
      .filter(({ is_required, type_of_prompt }) => is_required && type_of_prompt !== 'HEADER')
      .map((question) => question.name),
    failureMessage: 'Could not save Evaluation.',
    async submit(answers) {
      await api('POST /api/evaluations', { body: { evaluation_definition_id: id, answers } });
      await thank();
    },
  });

  return (
    <Form form={form} aria-label={name}>
      {message && <p>{message}</p>}
      <Questions
        questions={questions}
        answers={form.values}
        errors={form.errors}
        onAnswer={(question, answer) => form.set({ [question]: answer })}
      />
      <FormActions form={form} label="Submit" leadsOn />
      <UnsavedChanges when={form.isDirty} blocker={useBlocker(form.blocksLeaving)} />
    </Form>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: EvaluationScreen }];
