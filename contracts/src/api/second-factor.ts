import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { LIMITS } from '../limits';
import { DASHBOARD_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { instant, nothing, one, text } from './schemas';

/** Six digits from the app, or a recovery code. */
export const secondFactorCode = text('Code', 40).trim();

export const secondFactorState = z.object({
  /** Null while there is none. */
  enabled_at: instant.nullable(),
  recovery_codes_left: z.number(),
});
export type SecondFactorState = z.infer<typeof secondFactorState>;

export const secondFactorOffer = z.object({
  secret: z.string(),
  /** An `otpauth:` address, and the same as a picture in a `data:` address. */
  uri: z.string(),
  qr_code: z.string(),
});
export type SecondFactorOffer = z.infer<typeof secondFactorOffer>;

const proof = z.object({ current_password: text('Current password', LIMITS.passwordLength) });
const recoveryCodes = one(z.object({ recovery_codes: z.array(z.string()) }));

const access = { who: [...DASHBOARD_ROLES, 'Poster'], anyHost: true, private: true } as const;
// Outside a transaction, or a refusal would undo the count of wrong guesses.
const audit = 'after';

export const secondFactorRoutes = defineRoutes({
  'GET /api/second_factor': {
    summary: 'Whether the user has a second factor',
    access,
    response: one(secondFactorState),
  },
  'POST /api/second_factor': {
    summary: 'Begin setting up an authenticator app',
    access,
    audit,
    body: proof,
    response: one(secondFactorOffer),
    status: 201,
  },
  'POST /api/second_factor/confirm': {
    summary: 'Turn on two-step login',
    access,
    audit,
    body: z.object({ code: secondFactorCode }),
    response: recoveryCodes,
  },
  'POST /api/second_factor/recovery_codes': {
    summary: 'Replace the recovery codes',
    access,
    audit,
    body: proof,
    response: recoveryCodes,
  },
  'DELETE /api/second_factor': {
    summary: 'Turn off two-step login',
    access,
    audit,
    body: proof,
    response: nothing,
  },
  'GET /api/users/{id}/second_factor': {
    summary: 'Whether someone has a second factor',
    access: FOR_MASTERS,
    params: { id: 'managed_user' },
    response: one(secondFactorState),
  },
  'DELETE /api/users/{id}/second_factor': {
    summary: "Reset someone's two-step login",
    access: FOR_MASTERS,
    params: { id: 'managed_user' },
    response: nothing,
  },
});
export type SecondFactorRoutes = typeof secondFactorRoutes;
