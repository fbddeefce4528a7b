import { z } from 'zod';
import { ANSWER_LIMITS, SURVEY_SCALE } from '../journey';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, nothing, one } from './schemas';

const RATING_RULE = `Choose a number from ${SURVEY_SCALE.min} to ${SURVEY_SCALE.max}.`;

/** 1 is taken in onboarding, and 2 from the last week. */
export const surveyRound = z.literal([1, 2]);
export type SurveyRound = z.infer<typeof surveyRound>;

export const survey = z.object({
  name: z.string(),
  introduction: z.string(),
  items: z.array(z.object({ id, text: z.string() })),
  /** Null when there is nothing for the caller to answer now. */
  round_due: surveyRound.nullable(),
  rounds_done: z.number(),
});
export type Survey = z.infer<typeof survey>;

export const surveyAnswers = z.object({
  round: surveyRound,
  /** A rating for every item; or null for "Prefer not to answer", which counts as done. */
  ratings: z
    .array(
      z.object({
        item_id: id,
        rating: z
          .int(RATING_RULE)
          .min(SURVEY_SCALE.min, RATING_RULE)
          .max(SURVEY_SCALE.max, RATING_RULE),
      }),
    )
    .max(ANSWER_LIMITS.perForm)
    .nullable(),
});
export type SurveyAnswers = z.infer<typeof surveyAnswers>;

export const surveyRoutes = defineRoutes({
  'GET /api/survey': {
    summary: 'The well-being survey, and whether the caller has a round of it to answer',
    access: { who: PARTICIPANT_ROLES },
    response: one(survey),
  },
  'POST /api/survey/responses': {
    summary: 'Answer a round of the survey. Sent again, the first answers stand.',
    access: { who: PARTICIPANT_ROLES, private: true },
    body: surveyAnswers,
    response: nothing,
    status: 201,
  },
});
export type SurveyRoutes = typeof surveyRoutes;
