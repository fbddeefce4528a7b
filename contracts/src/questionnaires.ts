import type { PROMPT_DATA_TYPES, PROMPT_TYPES } from './journey';

export const QUESTIONNAIRE_LIMITS = {
  nameLength: 100,
  questionLength: 500,
  messageLength: 2000,
  options: 300,
  surveyItems: 100,
  prompts: 500,
  evaluations: 100,
  daysFromStart: 730,
} as const;

export type PromptType = (typeof PROMPT_TYPES)[number];
export type PromptDataType = (typeof PROMPT_DATA_TYPES)[number];

/** Only a text box has a choice of data type: it may ask for a number. */
export function dataTypeOf(type: PromptType, wanted?: PromptDataType): PromptDataType {
  if (type === 'TEXTAREA') return 'text';
  return type === 'TEXTBOX' && wanted === 'integer' ? 'integer' : 'string';
}

/** An evaluation's name in a prompt's `custom_prompt_evaluation`. */
export const evaluationKey = (id: number): string => `evaluation_${id}`;
