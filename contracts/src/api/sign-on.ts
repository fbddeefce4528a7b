import { z } from 'zod';
import { defineRoutes } from '../route';
import { SIGN_ON_LIMITS } from '../sign-on';
import { profileInput } from './profiles';
import { registration } from './registration';
import { id, one, text } from './schemas';
import { user } from './users';

const address = text('Address', SIGN_ON_LIMITS.addressLength);
const token = (label: string): z.ZodString => text(label, SIGN_ON_LIMITS.nameLength);
const claim = z.union([text('A claim', SIGN_ON_LIMITS.claimLength), z.number(), z.boolean()]);
const somewhere = one(z.object({ url: z.string() }));

export const handOff = z.object({
  wskey: token('Key').optional(),
  /** Another name for `wskey`. */
  key: token('Key').optional(),
  /** What the portal knows the person by. It must never change, nor pass to someone else. */
  identifier: token('Identifier').trim().min(1, 'Identifier required.'),
  /** The page to open, which also names the promotion. Default: the host's first page. */
  url: address.optional(),
  /** Such as `email`, `first_name` and `last_name`, and whatever the SSO extras read. */
  claims: z
    .record(token('A claim'), claim)
    .refine((all) => Object.keys(all).length <= SIGN_ON_LIMITS.claims, 'There are too many claims.')
    .default({}),
});
export type HandOff = z.infer<typeof handOff>;

export const signOnTestResult = z.object({
  outcome: z.literal('tested'),
  /** Why the provider's answer was refused, if it was. */
  fault: z.string().nullable(),
  subject: z.string().nullable(),
  claims: z.record(z.string(), z.string()),
});
export type SignOnTestResult = z.infer<typeof signOnTestResult>;

export const signOnEnding = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.enum(['signed_in', 'registering']), redirect: z.string() }),
  signOnTestResult,
]);
export type SignOnEnding = z.infer<typeof signOnEnding>;

/** What the provider has said of a newcomer, and so need not be asked. */
export const newcomer = z.object({
  email: z.string().nullable(),
  profile: z.partialRecord(profileInput.keyof(), z.string()),
  location_id: id.nullable(),
  has_identifier: z.boolean(),
});
export type Newcomer = z.infer<typeof newcomer>;

export const signOnRegistration = registration.omit({ password: true });
export type SignOnRegistration = z.infer<typeof signOnRegistration>;

export const signOnRoutes = defineRoutes({
  'POST /api/sso/start': {
    summary: "The address at which this browser can sign on with the organization's provider",
    access: { who: 'anyone' },
    body: z.object({ redirect: address.startsWith('/', 'Give a path on this site.').default('/') }),
    response: somewhere,
  },
  'POST /api/sso': {
    summary: "For a portal's server: trade its key and an identifier for a one-use address",
    access: { who: 'anyone', anyHost: true, token: 'sign-on' },
    body: handOff,
    response: somewhere,
    status: 201,
  },
  'POST /api/sso/finish': {
    summary: 'Use the ticket that a sign-on ends with, and receive a session cookie if registered',
    access: { who: 'anyone', anyHost: true },
    body: z.object({ ticket: token('Ticket') }),
    response: one(signOnEnding),
  },
  'GET /api/sso/registration': {
    summary: 'What is known of the newcomer who has signed on in this browser',
    access: { who: 'anyone' },
    response: one(newcomer),
  },
  'POST /api/sso/registration': {
    summary: 'Register that newcomer. What the provider said outranks what is sent.',
    access: { who: 'anyone' },
    body: signOnRegistration,
    response: one(user),
    status: 201,
  },
});
export type SignOnRoutes = typeof signOnRoutes;
