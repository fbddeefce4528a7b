import type {
  EvaluationDefinition,
  NewDefinition,
} from '@brushwork/contracts/api/evaluation-editing';
import type { Question } from '@brushwork/contracts/api/evaluations';
import { QUESTIONNAIRE_LIMITS } from '@brushwork/contracts/questionnaires';
import { useQuery } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import type { FormItem } from '../kit/form/field-list';
import {
  checkbox,
  longText,
  type Option,
  optionalDay,
  optionalNumber,
  select,
  text,
} from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { KeywordList } from '../kit/rich-text/keywords';
import { useReturnTo } from '../kit/use-return';
import { api, PROMPT_FAILURE } from './api';
import { questionChooser } from './question-chooser';

type Timing = 'registration' | 'days' | 'dates';
type Values = Required<NewDefinition> & { timing: Timing };

const { nameLength, messageLength, daysFromStart } = QUESTIONNAIRE_LIMITS;

const NO_SCHEDULE = { days_from_start: null, start_date: null, end_date: null };
const BLANK: Values = {
  name: '',
  message: '',
  timing: 'days',
  ...NO_SCHEDULE,
  visible_questions: '',
  hidden: false,
};

const TIMINGS: Option<Timing>[] = [
  { value: 'days', label: 'From a day of the program' },
  { value: 'dates', label: 'Between two dates' },
];

function valuesOf(definition: EvaluationDefinition): Values {
  const { id, is_registration, questions, provenance, revision, ...details } = definition;
  const timing = details.start_date ? 'dates' : 'days';
  return { ...details, timing: is_registration ? 'registration' : timing };
}

function fieldsFor({ timing }: Values, questions: readonly Question[]): FormItem<Values>[] {
  const isRegistration = timing === 'registration';
  // The mood question looks back on the program.
  const offered = questions.filter(
    ({ type_of_prompt }) => !isRegistration || type_of_prompt !== 'MOOD',
  );
  return [
    { name: 'name', label: 'Name', required: true, control: text({ maxLength: nameLength }) },
    {
      name: 'message',
      label: 'Message',
      hint: 'Shown above the questions. It can hold keywords.',
      control: longText({ rows: 2, maxLength: messageLength }),
    },
    {
      name: 'timing',
      label: 'Due',
      hint: isRegistration && 'The Initial Assessment is always day 0.',
      disabled: isRegistration,
      control: select<Timing>(
        isRegistration ? [{ value: timing, label: 'Registration' }] : TIMINGS,
      ),
      alsoSets: () => NO_SCHEDULE,
    },
    timing === 'days' && {
      name: 'days_from_start',
      label: 'Days from start',
      hint: '0 is the first day. It stays due until it is answered.',
      required: true,
      control: optionalNumber({ min: 0, max: daysFromStart }),
    },
    timing === 'dates' && {
      name: 'start_date',
      label: 'Start date',
      required: true,
      half: true,
      control: optionalDay,
    },
    timing === 'dates' && {
      name: 'end_date',
      label: 'End date',
      required: true,
      half: true,
      control: optionalDay,
    },
    { name: 'hidden', label: 'Switched off: nobody is asked', control: checkbox },
    { heading: 'Questions' },
    { name: 'visible_questions', label: 'Ask these', control: questionChooser(offered) },
  ];
}

export function EvaluationForm({
  definition,
  listPath,
}: {
  definition?: EvaluationDefinition;
  listPath: string;
}): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const onSaved = useReturnTo(listPath);
  const query = useQuery({
    queryKey: ['admin', 'evaluation editor', 'questions', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/evaluation_questions', { params })).data,
  });
  return (
    <Loaded query={query} failure={PROMPT_FAILURE}>
      {(questions) => (
        <RecordForm
          record={definition ? valuesOf(definition) : BLANK}
          revision={definition?.revision}
          fields={(values) => fieldsFor(values, questions)}
          failure="Could not save Evaluation"
          save={({ timing, ...body }) =>
            definition
              ? api('PUT /api/promotions/{promotion_id}/evaluation_definitions/{id}', {
                  params: { ...params, id: definition.id },
                  body,
                })
              : api('POST /api/promotions/{promotion_id}/evaluation_definitions', { params, body })
          }
          onSaved={onSaved}
        >
          {() => <KeywordList />}
        </RecordForm>
      )}
    </Loaded>
  );
}
