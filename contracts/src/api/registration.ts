import { z } from 'zod';
import { ANSWER_LIMITS } from '../journey';
import { LIMITS } from '../limits';
import { defineRoutes } from '../route';
import { identifier } from './eligibilities';
import { linkToken } from './passwords';
import { emailAddress, password, profileInput } from './profiles';
import { id, idText, nothing, one, text } from './schemas';
import { user } from './users';

export const registrationState = z.object({
  can_register: z.boolean(),
  reason: z.enum(['not_launched', 'not_open', 'closed', 'full']).nullable(),
  /** The reason, in words for the visitor. */
  message: z.string().nullable(),
  allowed_email_domains: z.array(z.string()),
  password_help: z.string(),
  allow_autocomplete: z.boolean(),
  /** What to call the identifier from the roster. Null where none is asked for. */
  identifier: z.object({ label: z.string(), hint: z.string() }).nullable(),
});
export type RegistrationState = z.infer<typeof registrationState>;

export const registration = z.object({
  /** Needed where `is_verification_enabled` is on. */
  identifier,
  email: emailAddress,
  password,
  profile: profileInput,
  /** Default: the one on the roster. */
  location_id: id.nullish(),
  /** Answers to the Initial Assessment, by question name. */
  assessment: z
    .record(text('A question', 100), text('An answer', LIMITS.noteLength))
    .refine(
      (answers) => Object.keys(answers).length <= ANSWER_LIMITS.perForm,
      'There are too many answers.',
    )
    .default({}),
  accepts_terms: z.literal(true, 'Accept the terms to take part.'),
  opted_in_individual_leaderboard: z.boolean().default(false),
});
export type Registration = z.infer<typeof registration>;

export const registrationRoutes = defineRoutes({
  'GET /api/promotions/{id}/can_register': {
    summary: 'Whether the visitor may register now, and what the form should tell them',
    access: { who: 'anyone' },
    params: { id: 'promotion' },
    response: one(registrationState),
  },
  'POST /api/register': {
    summary: "Join the host's promotion, and receive a session cookie and the welcome mail",
    access: { who: 'anyone' },
    body: registration,
    response: one(user),
    status: 201,
  },
  'POST /api/users/send_verification': {
    summary: 'Mail the verification link again. Someone still waiting may correct their address.',
    access: { who: 'anyone', anyHost: true },
    body: z.object({ email: emailAddress.optional() }),
    response: nothing,
  },
  'POST /api/users/verify_email': {
    summary: 'Verify an address. A link that grants a role needs that session, or its password.',
    access: { who: 'anyone', anyHost: true },
    body: z.object({ token: linkToken, password: password.optional() }),
    response: one(z.object({ email: z.string() })),
  },
  'POST /api/promotions/{promotion_id}/users/{user_id}/vouch': {
    summary: "Vouch for a participant's address, in place of their verification link",
    access: { who: ['Coordinator', 'Super Coordinator', 'Master'], anyHost: true },
    params: { promotion_id: 'promotion', user_id: idText },
    response: nothing,
  },
});
export type RegistrationRoutes = typeof registrationRoutes;
