import { z } from 'zod';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { level } from './levels';
import { day, id, one } from './schemas';

/** A participant's totals. Nothing here is private: it holds no feelings and no survey answers. */
export const results = z.object({
  total_points: z.number(),
  /** One for each week so far. */
  points_per_wk: z.array(z.number()),
  /** Their personal goal, or else the promotion's. */
  goal: z.number(),
  days_logged: z.number(),
  /** The most days in a row that they logged. */
  longest_streak: z.number(),
  activities_logged: z.number(),
  works_completed: z.number(),
  /** How many activities they logged in each of the promotion's categories. */
  categories: z.array(z.object({ key: z.string(), display: z.string(), count: z.number() })),
  levels: z.array(level),
  /** The highest that they have reached. */
  level: level.nullable(),
});
export type Results = z.infer<typeof results>;

/** How many times an activity left them feeling each way. */
export const activityFeelings = z.object({
  activity_id: id,
  name: z.string(),
  better: z.number(),
  same: z.number(),
  worse: z.number(),
});
export type ActivityFeelings = z.infer<typeof activityFeelings>;

export const surveyResults = z.object({
  name: z.string(),
  /** Null until that round is done. */
  first_taken_on: day.nullable(),
  latest_taken_on: day.nullable(),
  /** A rating is null where the round is not done, or they preferred not to answer. */
  items: z.array(
    z.object({ id, text: z.string(), first: z.number().nullable(), latest: z.number().nullable() }),
  ),
});
export type SurveyResults = z.infer<typeof surveyResults>;

export const resultRoutes = defineRoutes({
  'GET /api/users/{id}/eop': {
    summary: "The caller's totals and level: so far, or at the end of the program",
    access: { who: PARTICIPANT_ROLES },
    params: { id: 'self' },
    response: one(results),
  },
  'GET /api/users/{id}/what_helps': {
    summary: 'How each activity left the caller feeling, the most helpful first. For them alone.',
    access: { who: PARTICIPANT_ROLES, private: true },
    params: { id: 'self' },
    response: one(z.array(activityFeelings)),
  },
  'GET /api/users/{id}/survey_results': {
    summary: "The caller's first and latest survey answers. For them alone.",
    access: { who: PARTICIPANT_ROLES, private: true },
    params: { id: 'self' },
    response: one(surveyResults),
  },
});
export type ResultRoutes = typeof resultRoutes;
