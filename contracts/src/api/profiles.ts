import { z } from 'zod';
import { LIMITS } from '../limits';
import { GENDERS, PROFILE_LIMITS } from '../profile';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, id, image, nothing, one, page, pageQuery, text } from './schemas';
import { user } from './users';

export const emailAddress = text('Email', LIMITS.emailLength)
  .trim()
  .toLowerCase()
  .min(1, 'Email required.')
  .regex(
    /^[^\s\p{C}@,;:<>()[\]"\\]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u,
    'Email must look like name@example.com.',
  );

export const password = text('Password', LIMITS.passwordLength).min(1, 'Password required.');

function name(label: string): z.ZodString {
  return text(label, PROFILE_LIMITS.nameLength)
    .trim()
    .min(1, `${label} required.`)
    .regex(/^\P{Cc}*$/u, `${label} must be on one line.`);
}

/** Blank text is stored as null. */
function detail(label: string, maxLength: number): z.ZodType<string | null, string | null> {
  return text(label, maxLength)
    .trim()
    .transform((value) => value || null)
    .nullable();
}

/** A field that the promotion does not ask for is ignored. */
export const profileInput = z.object({
  first_name: name('First name'),
  last_name: name('Last name'),
  /** Null follows the promotion. */
  time_zone: text('Time zone', 64).min(1).nullish(),
  gender: z.enum(GENDERS).nullish(),
  birthday: day.nullish(),
  phone: detail('Phone', PROFILE_LIMITS.phoneLength).optional(),
  address: detail('Address', PROFILE_LIMITS.addressLength).optional(),
  social_media: detail('Social media', PROFILE_LIMITS.socialMediaLength).optional(),
});
export type ProfileInput = z.infer<typeof profileInput>;

const GOAL_RULE = `Goal must be a whole number from ${PROFILE_LIMITS.minGoal} to ${PROFILE_LIMITS.maxGoal.toLocaleString('en-US')}.`;

export const userChanges = z
  .object({
    profile: profileInput.partial(),
    location_id: id,
    /** Null follows the promotion. */
    goal: z
      .int(GOAL_RULE)
      .min(PROFILE_LIMITS.minGoal, GOAL_RULE)
      .max(PROFILE_LIMITS.maxGoal, GOAL_RULE)
      .nullable(),
    opted_in_individual_leaderboard: z.boolean(),
    opted_in_friends_leaderboard: z.boolean(),
    email: emailAddress,
    password,
    /** Needed with a new `email` or `password`. */
    current_password: text('Current password', LIMITS.passwordLength),
  })
  .partial();
export type UserChanges = z.infer<typeof userChanges>;

const profileImage = z.object({ id, name: z.string(), image });

export const profileRoutes = defineRoutes({
  'PUT /api/users/{id}': {
    summary: "Change the user's profile, goal, leaderboard opt-ins, address or password",
    access: { who: ROLES, anyHost: true },
    params: { id: 'self' },
    body: userChanges,
    response: one(user),
  },
  'POST /api/users/validate': {
    summary: 'Check an address or a new password before it is submitted. A bad one gets 422.',
    access: { who: 'anyone', anyHost: true },
    body: z.object({
      field: z.enum(['email', 'password']),
      value: text('Value', LIMITS.emailLength),
    }),
    response: nothing,
  },
  'PUT /api/users/{id}/photo': {
    summary: 'Set the profile photo, from the library or from an upload',
    access: { who: ROLES, anyHost: true },
    params: { id: 'self' },
    body: z.union(
      [z.object({ profile_image_id: id }), z.object({ file_id: z.uuid() })],
      'Give a profile_image_id or a file_id.',
    ),
    response: one(user),
  },
  'DELETE /api/users/{id}/photo': {
    summary: 'Remove the profile photo',
    access: { who: ROLES, anyHost: true },
    params: { id: 'self' },
    response: one(user),
  },
  'GET /api/profile_images': {
    summary: "The profile pictures open to the user: their promotion's, or else the default ones",
    access: { who: ROLES, anyHost: true },
    query: z.object(pageQuery(0)),
    response: page(profileImage),
  },
});
export type ProfileRoutes = typeof profileRoutes;
