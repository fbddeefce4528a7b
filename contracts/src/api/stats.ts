import { z } from 'zod';
import { FOR_DASHBOARD } from '../access';
import { defineRoutes } from '../route';
import { day, id, idText, one, scopeFields } from './schemas';

const figure = z.number();
const counted = z.object({ name: z.string(), count: figure });

const headcount = z.object({
  registered: figure,
  /** How many the roster lists. */
  eligible: figure,
  /** Have logged at least once. */
  active: figure,
  reached_goal: figure,
  total_points: figure,
});
export type Headcount = z.infer<typeof headcount>;

/** Answers added up over `people`, who are never fewer than five. */
const feelings = z.object({ people: figure, better: figure, same: figure, worse: figure });
export type Feelings = z.infer<typeof feelings>;

const evaluationResults = z.object({
  id,
  name: z.string(),
  responses: figure,
  mood: feelings.nullable(),
  /** The questions with set answers. Written answers are in the reports. */
  questions: z.array(z.object({ id, prompt: z.string(), answers: z.array(counted) })),
});
export type EvaluationResults = z.infer<typeof evaluationResults>;

const surveyResults = z.object({
  name: z.string(),
  /** Mean ratings from 1 to 7. With `latest`, both are of the people who answered twice. */
  items: z.array(
    z.object({ id, text: z.string(), people: figure, first: figure, latest: figure.nullable() }),
  ),
});
export type SurveyResults = z.infer<typeof surveyResults>;

export const stats = z.object({
  /** Null for the whole promotion. */
  location: z.string().nullable(),
  totals: headcount.extend({
    activities_logged: figure,
    works_completed: figure,
    works_posted: figure,
  }),
  /** The running total, on each day that it rose. */
  registration: z.array(z.object({ day, total: figure })),
  /** The weeks that have begun. */
  weeks: z.array(z.object({ week: figure, active: figure, logs: figure })),
  /** How many people are at each stage on the way to the promotion's goal. */
  goal: z.array(counted),
  activities: z.array(counted),
  /** The places one level down. */
  locations: z.array(headcount.extend({ id, name: z.string() })),
  teams: z
    .object({
      official: figure,
      pending: figure,
      members: figure,
      best: z.array(z.object({ id, name: z.string(), avg_points: figure })),
    })
    .nullable(),
  survey: surveyResults,
  /** How logged activities left people feeling. */
  feelings: feelings.nullable(),
  evaluations: z.array(evaluationResults),
});
export type Stats = z.infer<typeof stats>;

export const statsRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/stats': {
    summary: "Figures about the people in the caller's scope",
    access: FOR_DASHBOARD,
    params: { promotion_id: 'promotion' },
    query: z.object(scopeFields),
    response: one(stats),
  },
  'GET /api/promotions/{promotion_id}/eop': {
    summary: 'The end-of-program report: its findings as HTML, and the figures behind them',
    access: FOR_DASHBOARD,
    params: { promotion_id: 'promotion' },
    query: z.object({ location_id: idText.optional() }),
    response: one(z.object({ html: z.string(), stats })),
  },
});
export type StatsRoutes = typeof statsRoutes;
