import type {
  CustomPrompt,
  EvaluationDefinition,
  PromptDetails,
} from '@brushwork/contracts/api/evaluation-editing';
import { ANSWER_FORMATS, PROMPT_TYPES } from '@brushwork/contracts/journey';
import {
  dataTypeOf,
  evaluationKey,
  type PromptDataType,
  QUESTIONNAIRE_LIMITS,
} from '@brushwork/contracts/questionnaires';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { checkList } from '../kit/form/check-list';
import type { FormItem } from '../kit/form/field-list';
import {
  type Control,
  checkbox,
  lines,
  longText,
  type Option,
  select,
  text,
} from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { useManagedPromotion } from '../kit/managed-promotion';
import { api } from './api';
import { FORMAT_LABELS, TYPE_LABELS } from './labels';

const FAILURE = 'Could not save Custom Prompt';

const BLANK: PromptDetails = {
  short_label: '',
  prompt: '',
  type_of_prompt: 'TEXTBOX',
  data_type: 'string',
  answer_format: 'anything',
  options: [],
  is_required: false,
  is_deleted: false,
  custom_prompt_evaluation: {},
};

const DATA_TYPES: Option<PromptDataType>[] = [
  { value: 'string', label: 'Short text (string)' },
  { value: 'text', label: 'Long text (text)' },
  { value: 'integer', label: 'Whole number (integer)' },
];

function evaluations(
  definitions: readonly EvaluationDefinition[],
): Control<Record<string, boolean>> {
  const options = definitions.map(({ id, name }) => ({ value: evaluationKey(id), label: name }));
  const keys = options.map(({ value }) => value);
  return ({ value, onChange, ...field }) =>
    checkList(options)({
      ...field,
      value: keys.filter((key) => value[key]),
      onChange: (ticked) =>
        onChange(Object.fromEntries(keys.map((key) => [key, ticked.includes(key)]))),
    });
}

const fieldsFor =
  (definitions: readonly EvaluationDefinition[]) =>
  ({ type_of_prompt: type, data_type }: PromptDetails): FormItem<PromptDetails>[] => [
    {
      name: 'prompt',
      label: 'Prompt',
      hint: 'What participants read.',
      required: true,
      control: longText({ rows: 2, maxLength: QUESTIONNAIRE_LIMITS.questionLength }),
    },
    {
      name: 'short_label',
      label: 'Short label',
      hint: 'Heads its column in reports.',
      required: true,
      control: text({ maxLength: QUESTIONNAIRE_LIMITS.nameLength }),
    },
    {
      name: 'type_of_prompt',
      label: 'Type',
      half: true,
      control: select(PROMPT_TYPES.map((value) => ({ value, label: TYPE_LABELS[value] }))),
      alsoSets: (chosen) => ({ data_type: dataTypeOf(chosen) }),
    },
    {
      name: 'data_type',
      label: 'Data type',
      half: true,
      disabled: type !== 'TEXTBOX',
      control: select(DATA_TYPES.filter(({ value }) => dataTypeOf(type, value) === value)),
    },
    data_type === 'integer' && {
      name: 'answer_format',
      label: 'Answer format',
      control: select(ANSWER_FORMATS.map((value) => ({ value, label: FORMAT_LABELS[value] }))),
    },
    type === 'DROPDOWN' && {
      name: 'options',
      label: 'Options',
      hint: 'One per line.',
      required: true,
      control: lines({ rows: 5 }),
    },
    type !== 'HEADER' && {
      name: 'is_required',
      label: type === 'CHECKBOX' ? 'It must be checked' : 'An answer is required',
      control: checkbox,
    },
    definitions.length > 0 && {
      name: 'custom_prompt_evaluation',
      label: 'Ask it in',
      control: evaluations(definitions),
    },
  ];

interface AddPromptProps {
  definitions: readonly EvaluationDefinition[];
  /** The evaluation that starts out ticked. */
  askedIn?: number;
}

export function AddPrompt({ definitions, askedIn }: AddPromptProps): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const custom_prompt_evaluation = askedIn ? { [evaluationKey(askedIn)]: true } : {};
  return (
    <FormButton
      label="Add prompt"
      icon={<Plus />}
      title="Add prompt"
      record={{ ...BLANK, custom_prompt_evaluation }}
      fields={fieldsFor(definitions)}
      failure={FAILURE}
      save={(body) => api('POST /api/promotions/{promotion_id}/custom_prompts', { params, body })}
    />
  );
}

export function EditPrompt(props: {
  definitions: readonly EvaluationDefinition[];
  prompt: CustomPrompt;
}): ReactElement {
  const { id, provenance, revision, ...details } = props.prompt;
  const params = { promotion_id: useManagedPromotion().id, id };
  return (
    <FormButton
      label="Edit"
      about={details.short_label}
      title="Edit prompt"
      record={details}
      revision={revision}
      fields={fieldsFor(props.definitions)}
      failure={FAILURE}
      save={(body) =>
        api('PUT /api/promotions/{promotion_id}/custom_prompts/{id}', { params, body })
      }
    />
  );
}
