import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { PARTICIPANT_ROLES, ROLES, STAFF_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { USER_ADMIN_LIMITS } from '../user-admin';
import { emailAddress, profileInput } from './profiles';
import { inPromotion } from './program-editing';
import {
  day,
  id,
  image,
  instant,
  nothing,
  one,
  page,
  pageQuery,
  revision,
  searchText,
  text,
} from './schemas';

const { correctionPoints, reasonLength, assignedPromotions } = USER_ADMIN_LIMITS;

const named = z.object({ id, name: z.string() });

/** A user, as a Master sees them. */
export const accountRow = z.object({
  id,
  promotion_id: id.nullable(),
  role: z.enum(ROLES),
  email: z.string(),
  profile: z.object({
    first_name: z.string(),
    last_name: z.string(),
    full_name: z.string(),
    image: image.nullable(),
  }),
  location: named.nullable(),
  reseller: named.nullable(),
  super_coordinator_promotions: z.array(named),
  is_email_verified: z.boolean(),
  awaits_verification: z.boolean(),
  is_locked: z.boolean(),
  last_login_at: instant.nullable(),
  created_at: instant,
});
export type AccountRow = z.infer<typeof accountRow>;

export const account = accountRow.extend({
  is_wall_expert: z.boolean(),
  /** Null follows the promotion, as with `backlog_date`. */
  time_zone: z.string().nullable(),
  backlog_date: day.nullable(),
  /** They sign in through their organisation, and have no password to reset. */
  signs_on: z.boolean(),
  total_points: z.number(),
  /** Whether their unfinished work has a picture. */
  has_current_work: z.boolean(),
  badge_ids: z.array(id),
  corrections: z.array(z.object({ id, recorded_on: day, label: z.string(), points: z.number() })),
  revision,
});
export type Account = z.infer<typeof account>;

const identity = {
  email: emailAddress,
  first_name: profileInput.shape.first_name,
  last_name: profileInput.shape.last_name,
};

const staffReach = {
  /** For a Reseller. */
  reseller_id: id.nullish(),
  /** For a Super Coordinator. A parent brings its children. */
  super_coordinator_promotions: z
    .array(id)
    .max(assignedPromotions, `Choose up to ${assignedPromotions} promotions.`)
    .optional(),
};

export const accountChanges = z
  .object({
    ...identity,
    ...staffReach,
    role: z.enum(ROLES, 'Choose one of the roles.'),
    location_id: id.nullable(),
    is_wall_expert: z.boolean(),
    time_zone: profileInput.shape.time_zone,
    backlog_date: day.nullable(),
    revision,
  })
  .partial();
export type AccountChanges = z.infer<typeof accountChanges>;

const POINTS_RULE = `Points must be a whole number other than 0, up to ${correctionPoints.toLocaleString('en-US')} either way.`;

export const correction = z.object({
  points: z
    .int(POINTS_RULE)
    .refine((points) => points !== 0 && Math.abs(points) <= correctionPoints, POINTS_RULE),
  /** The participant sees it beside the points. */
  reason: text('Reason', reasonLength).trim().min(1, 'Reason is required.'),
  /** Sent again with the same key, the correction is made once. */
  client_key: text('Key', 64).min(1),
});
export type Correction = z.infer<typeof correction>;

const listQuery = z.object({
  search: searchText,
  role: z.enum(ROLES).optional(),
  ...pageQuery(20),
});
const ofUser = { access: FOR_MASTERS, params: { id: 'managed_user' } } as const;

export const userAdminRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/users': {
    summary: "A promotion's users, by last name",
    ...inPromotion,
    query: listQuery,
    response: page(accountRow),
  },
  'POST /api/promotions/{promotion_id}/users': {
    summary: 'Add a user to a promotion, and mail them an invitation',
    ...inPromotion,
    body: z.object({
      ...identity,
      role: z.enum(PARTICIPANT_ROLES, 'Choose one of the roles.').default('User'),
      location_id: id.nullable().default(null),
    }),
    response: one(account),
    status: 201,
  },
  'GET /api/staff': {
    summary: 'The users who belong to no promotion, by last name',
    access: FOR_MASTERS,
    query: listQuery,
    response: page(accountRow),
  },
  'POST /api/staff': {
    summary: 'Add a member of staff, and mail them an invitation',
    access: FOR_MASTERS,
    body: z.object({
      ...identity,
      ...staffReach,
      role: z.enum(STAFF_ROLES, 'Choose one of the roles.'),
    }),
    response: one(account),
    status: 201,
  },
  'GET /api/users/{id}/account': {
    summary: "A user's account",
    ...ofUser,
    response: one(account),
  },
  'PUT /api/users/{id}/account': {
    summary: "Change a user's account",
    ...ofUser,
    body: accountChanges,
    response: one(account),
  },
  'DELETE /api/users/{id}/current_work': {
    summary: "Remove a participant's current work, keeping their points",
    ...ofUser,
    response: nothing,
  },
  'POST /api/users/{id}/point_corrections': {
    summary: "Correct a participant's points",
    ...ofUser,
    body: correction,
    response: one(account),
    status: 201,
  },
});
export type UserAdminRoutes = typeof userAdminRoutes;
