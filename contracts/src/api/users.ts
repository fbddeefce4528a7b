import { z } from 'zod';
import { PREFERENCE_FLAGS, USER_FLAGS } from '../flags';
import { GENDERS } from '../profile';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, id, image, instant, one } from './schemas';

/** What the members of a promotion may know about one another. */
export const person = z.object({
  id,
  profile: z.object({
    first_name: z.string(),
    last_name: z.string(),
    full_name: z.string(),
    image: image.nullable(),
  }),
});
export type Person = z.infer<typeof person>;

/** A user, as they see themselves. */
export const user = z.object({
  id,
  role: z.enum(ROLES),
  email: z.string(),
  is_email_verified: z.boolean(),
  promotion_id: id.nullable(),
  location_id: id.nullable(),
  is_wall_expert: z.boolean(),
  profile: person.shape.profile.extend({
    /** Null when they follow the promotion's zone. */
    time_zone: z.string().nullable(),
    backlog_date: day.nullable(),
    gender: z.enum(GENDERS).nullable(),
    birthday: day.nullable(),
    phone: z.string().nullable(),
    address: z.string().nullable(),
    social_media: z.string().nullable(),
  }),
  /** In the current competition. */
  team_id: id.nullable(),
  team_name: z.string().nullable(),
  on_official_team: z.boolean(),
  total_points: z.number(),
  days_logged: z.number(),
  /** Their personal goal, or else the promotion's. */
  goal: z.number(),
  opted_in_individual_leaderboard: z.boolean(),
  opted_in_friends_leaderboard: z.boolean(),
  flags: z.record(z.enum(USER_FLAGS), z.boolean()),
  created_at: instant,
});
export type User = z.infer<typeof user>;

export const userRoutes = defineRoutes({
  'GET /api/users/me': {
    summary: 'The signed-in user',
    access: { who: ROLES, anyHost: true },
    response: one(user),
  },
  'PUT /api/users/{id}/flags': {
    summary: 'Record what the user has seen, or a display preference',
    access: { who: ROLES, anyHost: true },
    params: { id: 'self' },
    body: z.object({ flags: z.partialRecord(z.enum(PREFERENCE_FLAGS), z.boolean()) }),
    response: one(user),
  },
});
export type UserRoutes = typeof userRoutes;
