import { z } from 'zod';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, id, nothing, one } from './schemas';

/** A behavior, with those of its days that were asked for. */
export const behaviorToTick = z.object({
  id,
  name: z.string(),
  description: z.string(),
  /** The nth item of the `thrive` content goes with a competition's nth behavior. */
  reading: z.object({ title: z.string(), content_html: z.string() }).nullable(),
  /** What a tick pays. 0 without a threshold. */
  points: z.number(),
  days: z.array(z.object({ date: day, ticked: z.boolean(), locked: z.boolean() })),
});
export type BehaviorToTick = z.infer<typeof behaviorToTick>;

const players = { who: PARTICIPANT_ROLES, flag: 'is_teams_enabled' } as const;

export const behaviorRoutes = defineRoutes({
  'GET /api/users/{id}/behaviors': {
    summary: "The behaviors of some days up to today, with the caller's ticks",
    access: players,
    params: { id: 'self' },
    query: z.object({ from: day, to: day }),
    response: one(z.array(behaviorToTick)),
  },
  'PUT /api/entries/{date}/behaviors/{id}': {
    summary: 'Tick a behavior on one of its days',
    access: players,
    params: { date: day, id: 'behavior' },
    response: nothing,
  },
  'DELETE /api/entries/{date}/behaviors/{id}': {
    summary: 'Take back a tick, and what it paid',
    access: players,
    params: { date: day, id: 'behavior' },
    response: nothing,
  },
});
export type BehaviorRoutes = typeof behaviorRoutes;
