import { z } from 'zod';
import { ANSWER_FORMATS, ANSWER_LIMITS, PROMPT_DATA_TYPES, PROMPT_TYPES } from '../journey';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, nothing, one, text } from './schemas';

export const question = z.object({
  /** The key of its answer: `CustomPrompt_{id}`, or `mood`. */
  name: z.string(),
  prompt: z.string(),
  /** `MOOD` is answered with 1 (better), 0 (no different) or -1 (worse). */
  type_of_prompt: z.enum([...PROMPT_TYPES, 'MOOD']),
  data_type: z.enum(PROMPT_DATA_TYPES),
  /** Limits the answer of a text box whose data type is `integer`. */
  answer_format: z.enum(ANSWER_FORMATS),
  options: z.array(z.string()),
  is_required: z.boolean(),
});
export type Question = z.infer<typeof question>;

export const evaluationForm = z.object({
  id,
  name: z.string(),
  message: z.string(),
  questions: z.array(question),
});
export type EvaluationForm = z.infer<typeof evaluationForm>;

export const evaluationRoutes = defineRoutes({
  'GET /api/evaluations/registration': {
    summary: 'The Initial Assessment, which registration asks. Null when there is none.',
    access: { who: 'anyone' },
    response: one(evaluationForm.nullable()),
  },
  'GET /api/evaluations/due': {
    summary: 'The evaluations that the caller has to answer, oldest first',
    access: { who: PARTICIPANT_ROLES },
    response: one(z.array(evaluationForm)),
  },
  'POST /api/evaluations': {
    summary: 'Submit an evaluation that is due. Sent again, the first answers stand.',
    access: { who: PARTICIPANT_ROLES, private: true },
    body: z.object({
      evaluation_definition_id: id,
      /** By question name. A checkbox is `Y`, or else `N`. */
      answers: z
        .record(
          text('A question', 100),
          z.union([text('An answer', ANSWER_LIMITS.textLength), z.number()]),
        )
        .refine(
          (answers) => Object.keys(answers).length <= ANSWER_LIMITS.perForm,
          'There are too many answers.',
        ),
    }),
    response: nothing,
    status: 201,
  },
});
export type EvaluationRoutes = typeof evaluationRoutes;
