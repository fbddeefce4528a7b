import { z } from 'zod';
import { FOR_DASHBOARD } from '../access';
import { ANSWER_FORMATS, ANSWER_LIMITS, PROMPT_DATA_TYPES, PROMPT_TYPES } from '../journey';
import { QUESTIONNAIRE_LIMITS } from '../questionnaires';
import { defineRoutes } from '../route';
import { question } from './evaluations';
import { inPromotion, oneItem } from './program-editing';
import {
  day,
  id,
  one,
  page,
  pageQuery,
  provenance,
  requiredText,
  revision,
  searchText,
  text,
  textLines,
} from './schemas';
import { wholeNumber } from './setup-fields';

const { nameLength, questionLength, messageLength, options, daysFromStart } = QUESTIONNAIRE_LIMITS;

const promptDetails = z.object({
  /** Heads its column in reports. */
  short_label: requiredText('Short label', nameLength),
  prompt: requiredText('Prompt', questionLength),
  type_of_prompt: z.enum(PROMPT_TYPES),
  /** Follows from the type, except that a text box may be `integer`. */
  data_type: z.enum(PROMPT_DATA_TYPES),
  answer_format: z.enum(ANSWER_FORMATS),
  options: textLines('Options', { min: 0, max: options, length: ANSWER_LIMITS.lineLength }),
  is_required: z.boolean(),
  is_deleted: z.boolean(),
  /** Whether each evaluation asks it, by `evaluation_{id}`. */
  custom_prompt_evaluation: z.record(z.string().max(30), z.boolean()),
});
export type PromptDetails = z.infer<typeof promptDetails>;

const promptChanges = promptDetails.extend({ revision }).partial();
export type PromptChanges = z.infer<typeof promptChanges>;

const newPrompt = promptDetails
  .partial()
  .required({ short_label: true, prompt: true, type_of_prompt: true });
export type NewPrompt = z.infer<typeof newPrompt>;

const customPrompt = promptDetails.extend({ id, provenance, revision });
export type CustomPrompt = z.infer<typeof customPrompt>;

const definitionDetails = z.object({
  name: requiredText('Name', nameLength),
  message: text('Message', messageLength).trim(),
  /** Either this or the two dates is kept. Given both, the dates are. */
  days_from_start: wholeNumber('Days from start', 0, daysFromStart).nullable(),
  start_date: day.nullable(),
  end_date: day.nullable(),
  /** Question names in the order asked, with commas between: `mood,CustomPrompt_4`. */
  visible_questions: text('Questions', 10_000),
  /** Nobody is asked a hidden evaluation. */
  hidden: z.boolean(),
});

const definitionChanges = definitionDetails.extend({ revision }).partial();
export type DefinitionChanges = z.infer<typeof definitionChanges>;

const newDefinition = definitionDetails.partial().required({ name: true });
export type NewDefinition = z.infer<typeof newDefinition>;

const evaluationDefinition = definitionDetails.extend({
  id,
  /** The Initial Assessment, which is always day 0. */
  is_registration: z.boolean(),
  /** What it asks, in order. */
  questions: z.array(question),
  provenance,
  revision,
});
export type EvaluationDefinition = z.infer<typeof evaluationDefinition>;

const onePrompt = { ...oneItem, response: one(customPrompt) };
const oneDefinition = { ...oneItem, response: one(evaluationDefinition) };

export const evaluationEditingRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/custom_prompts': {
    summary: 'The custom prompts, or with `is_deleted=true` the deleted ones',
    ...inPromotion,
    query: z.object({
      search: searchText,
      is_deleted: z.enum(['true', 'false']).optional(),
      ...pageQuery(0),
    }),
    response: page(customPrompt),
  },
  'POST /api/promotions/{promotion_id}/custom_prompts': {
    summary: 'Add a custom prompt',
    ...inPromotion,
    body: newPrompt,
    response: one(customPrompt),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/custom_prompts/{id}': {
    summary: 'Change a custom prompt',
    ...onePrompt,
    body: promptChanges,
  },
  'DELETE /api/promotions/{promotion_id}/custom_prompts/{id}': {
    summary: 'Delete a custom prompt, keeping its answers',
    ...onePrompt,
  },
  'POST /api/promotions/{promotion_id}/custom_prompts/{id}/use_default': {
    summary: "Go back to a prompt's default",
    ...onePrompt,
  },

  'GET /api/promotions/{promotion_id}/evaluation_definitions': {
    summary: "The promotion's evaluations, without anyone's answers",
    ...inPromotion,
    access: FOR_DASHBOARD,
    query: z.object(pageQuery(0)),
    response: page(evaluationDefinition),
  },
  'GET /api/promotions/{promotion_id}/evaluation_questions': {
    summary: 'The questions that an evaluation can ask: the built-in one and the custom prompts',
    ...inPromotion,
    response: one(z.array(question)),
  },
  'GET /api/promotions/{promotion_id}/evaluation_definitions/{id}': {
    summary: 'An evaluation, for editing',
    ...oneDefinition,
  },
  'POST /api/promotions/{promotion_id}/evaluation_definitions': {
    summary: 'Add an evaluation',
    ...inPromotion,
    body: newDefinition,
    response: one(evaluationDefinition),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/evaluation_definitions/{id}': {
    summary: 'Change an evaluation',
    ...oneDefinition,
    body: definitionChanges,
  },
  'POST /api/promotions/{promotion_id}/evaluation_definitions/{id}/use_default': {
    summary: "Go back to an evaluation's default",
    ...oneDefinition,
  },
});
export type EvaluationEditingRoutes = typeof evaluationEditingRoutes;
