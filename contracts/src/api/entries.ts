import { z } from 'zod';
import { LIMITS } from '../limits';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, id, one, text, week } from './schemas';

/** Worse, no different or better. It never changes the points. */
export const feelsValue = z.literal([-1, 0, 1], 'Feeling must be -1, 0 or 1.');
export type FeelsValue = z.infer<typeof feelsValue>;

export const entryActivity = z.object({
  activity_id: id,
  name: z.string(),
  category: z.string(),
  feels_value: feelsValue.nullable(),
  points: z.number(),
});
export type EntryActivity = z.infer<typeof entryActivity>;

/** Points of a day that did not come from logging. `source` is `quiz`, `bonus` or a later kind. */
const extraPoints = z.object({ source: z.string(), label: z.string(), points: z.number() });

/** One day of one participant. */
export const entry = z.object({
  recorded_on: day,
  is_recorded: z.boolean(),
  /** False for a day that has not come yet. */
  available: z.boolean(),
  /** True whenever the day cannot be changed; `locked_reason` then says why. */
  locked: z.boolean(),
  locked_reason: z.string().nullable(),
  notes: z.string(),
  total_points: z.number(),
  entry_activities: z.array(entryActivity),
  extra_points: z.array(extraPoints),
  /** Whether the `logging.extras` slot has anything to show on this day. */
  has_extras: z.boolean(),
});
export type Entry = z.infer<typeof entry>;

const changedEntry = z.object({ data: entry, meta: z.object({ total_points: z.number() }) });

export const pointsSummary = z.object({
  total_points: z.number(),
  points_per_wk: z.array(z.number()),
  weeks: z.array(
    z.object({
      week: z.number(),
      starts_on: day,
      ends_on: day,
      points: z.number(),
      /** The week's points by their source: `activity`, `quiz`, `bonus` or a later kind. */
      sources: z.array(
        z.object({
          source: z.string(),
          count: z.number(),
          points: z.number(),
          /** What each one paid. Null when they paid different amounts. */
          points_each: z.number().nullable(),
        }),
      ),
    }),
  ),
});
export type PointsSummary = z.infer<typeof pointsSummary>;

export const entryRoutes = defineRoutes({
  'GET /api/users/{id}/entries': {
    summary: 'The seven days of week `wk`, by default the current one',
    access: { who: PARTICIPANT_ROLES },
    params: { id: 'self' },
    query: z.object({ wk: week.optional() }),
    response: one(z.array(entry)),
  },
  'GET /api/users/{id}/entries/week/{week_number}': {
    summary: 'The seven days of a week',
    access: { who: PARTICIPANT_ROLES },
    params: { id: 'self', week_number: week },
    response: one(z.array(entry)),
  },
  'PUT /api/entries/{date}': {
    summary: "Save a day's private note",
    access: { who: PARTICIPANT_ROLES, private: true },
    params: { date: day },
    body: z.object({ notes: text('Note', LIMITS.noteLength) }),
    response: changedEntry,
  },
  'PUT /api/entries/{date}/activities/{activity_id}': {
    summary: 'Log an activity on a day, or change how it felt',
    access: { who: PARTICIPANT_ROLES },
    params: { date: day, activity_id: 'activity' },
    body: z.object({ feels_value: feelsValue.nullable().default(null) }),
    response: changedEntry,
  },
  'DELETE /api/entries/{date}/activities/{activity_id}': {
    summary: 'Unlog an activity, and give back its points',
    access: { who: PARTICIPANT_ROLES },
    params: { date: day, activity_id: 'activity' },
    response: changedEntry,
  },
  'GET /api/all_activity': {
    summary: "The caller's points, week by week",
    access: { who: PARTICIPANT_ROLES },
    response: one(pointsSummary),
  },
});
export type EntryRoutes = typeof entryRoutes;
