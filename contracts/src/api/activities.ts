import { z } from 'zod';
import { PARTICIPANT_ROLES, ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, id, image, one, page, pageQuery, week } from './schemas';

export const activityCategory = z.object({ key: z.string(), display: z.string() });
export type ActivityCategory = z.infer<typeof activityCategory>;

/** An activity on a participant's list. It exists from the day they pass its quiz or add it. */
export const userActivity = z.object({
  activity_id: id,
  is_active: z.boolean(),
  date_answered: day,
  answer_idx: z.number().nullable(),
});
export type UserActivity = z.infer<typeof userActivity>;

export const activity = z.object({
  id,
  promotion_id: id,
  parent_activity_id: id.nullable(),
  name: z.string(),
  blurb: z.string(),
  /** Sanitised HTML. */
  content: z.string(),
  category: z.string(),
  category_object: activityCategory,
  image: image.nullable(),
  week_available: z.number(),
  sequence: z.number(),
  /** Null when the activity has no quiz. */
  question: z.string().nullable(),
  answers: z.array(z.string()),
  /** Why the right answer is right. Null until the caller has found it. */
  explanation: z.string().nullable(),
  /** Sent to Masters only. */
  correct_answer: z.string().nullable().optional(),
  user_activity: userActivity.nullable(),
});
export type Activity = z.infer<typeof activity>;

export const quizResult = z.object({
  user_activity: userActivity,
  explanation: z.string().nullable(),
  /** 0 when the quiz had been passed before. */
  points_awarded: z.number(),
  /** The day that holds the quiz's points. */
  recorded_on: day,
  total_points: z.number(),
});
export type QuizResult = z.infer<typeof quizResult>;

export const activityRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/activities': {
    summary: 'The activities unlocked by week `wk`. Participants never see past the current week.',
    access: { who: ROLES, anyHost: true },
    params: { promotion_id: 'promotion' },
    query: z.object({
      wk: z.preprocess((value) => (value === 'all' ? undefined : value), week.optional()),
      active_only: z.stringbool().default(false),
      ...pageQuery(0),
    }),
    response: page(activity),
  },
  'GET /api/promotions/{promotion_id}/activities/categories': {
    summary: 'The categories of activities',
    access: { who: ROLES, anyHost: true },
    params: { promotion_id: 'promotion' },
    response: one(z.array(activityCategory)),
  },
  'POST /api/promotions/{promotion_id}/activities/check_answer': {
    summary: 'Answer a quiz. A right answer adds the activity; a wrong one is a 406 with a hint.',
    access: { who: PARTICIPANT_ROLES },
    params: { promotion_id: 'promotion' },
    body: z.object({ activity_id: id, answer_idx: z.number().int().min(0).max(100) }),
    response: one(quizResult),
  },
  'PUT /api/user_activities/{activity_id}': {
    summary: "Add an activity to the caller's list, or take it off. A quiz must be passed first.",
    access: { who: PARTICIPANT_ROLES },
    params: { activity_id: 'activity' },
    body: z.object({ is_active: z.boolean() }),
    response: one(userActivity),
  },
});
export type ActivityRoutes = typeof activityRoutes;
