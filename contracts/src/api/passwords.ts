import { z } from 'zod';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { emailAddress, password } from './profiles';
import { nothing, one, text } from './schemas';

/** The token from a link in account mail. */
export const linkToken = text('The link', 2000);

export const resetCheck = z.object({
  allow: z.boolean(),
  email: z.string().nullable(),
  password_help: z.string().nullable(),
});
export type ResetCheck = z.infer<typeof resetCheck>;

export const passwordRoutes = defineRoutes({
  'POST /api/users/forgot': {
    summary: 'Mail a reset link. The answer is the same whether or not the address has an account.',
    access: { who: 'anyone', anyHost: true },
    body: z.object({ email: emailAddress }),
    response: nothing,
  },
  'POST /api/users/verify_password_reset': {
    summary: 'Check a reset token without using it',
    access: { who: 'anyone', anyHost: true },
    body: z.object({ thing: linkToken }),
    response: one(resetCheck),
  },
  'PUT /api/users/password_reset': {
    summary: "Set a new password with a reset token, and end the account's sessions",
    access: { who: 'anyone', anyHost: true },
    body: z.object({ thing: linkToken, password }),
    response: nothing,
  },
  'GET /api/password_rules': {
    summary: "What the user's organization asks of a password",
    access: { who: ROLES, anyHost: true },
    response: one(z.object({ password_help: z.string() })),
  },
});
export type PasswordRoutes = typeof passwordRoutes;
