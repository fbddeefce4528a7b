import { z } from 'zod';
import { LIMITS } from '../limits';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { promotion } from './promotions';
import { id, instant, nothing, one, text } from './schemas';
import { secondFactorCode } from './second-factor';
import { user } from './users';

/** A line of text under the header that leads somewhere. */
export const banner = z.object({ key: z.string(), text: z.string(), path: z.string() });
export type Banner = z.infer<typeof banner>;

/** Everything that the shell knows about the visitor. */
export const session = z.object({
  host: z.enum(['promotion', 'dashboard', 'unknown']),
  demo: z.boolean(),
  /** The server's time. The browser's own clock decides nothing. */
  now: instant,
  promotion: promotion.nullable(),
  user: user.nullable(),
  /** The address of a visitor who must verify it before they count as a user. */
  waiting_email: z.string().optional(),
  tags: z.array(z.string()),
  counters: z.record(z.string(), z.number()),
  banners: z.array(banner),
});
export type Session = z.infer<typeof session>;

export const sessionRoutes = defineRoutes({
  'GET /api/session': {
    summary: "The visitor's promotion, user, tags, counters and banners",
    access: { who: 'anyone', anyHost: true },
    response: one(session),
  },
  'POST /api/authenticate': {
    summary: 'Sign in, and receive a session cookie',
    access: { who: 'anyone', anyHost: true },
    body: z.object({
      email: text('Email', LIMITS.emailLength).trim().min(1, 'Email required.'),
      password: text('Password', LIMITS.passwordLength).min(1, 'Password required.'),
      stay_logged_in: z.boolean().default(false),
      /** One of the `accounts` in an earlier answer. Default: the first. */
      account_id: id.optional(),
      /** For an account with a second factor. Without it, the 401 names this field. */
      code: secondFactorCode.optional(),
    }),
    response: z.object({
      /** Null, with no session, if an account must be chosen before its code can be asked for. */
      data: user.nullable(),
      meta: z.object({
        /** On the dashboard host, the accounts that the password opens, if there are several. */
        accounts: z.array(z.object({ id, name: z.string() })),
      }),
    }),
  },
  'POST /api/session/keepalive': {
    summary: 'Say that a person is still there, which restarts the idle timeout',
    access: { who: ROLES, anyHost: true },
    response: nothing,
    audit: 'never',
  },
  'POST /api/logout': {
    summary: 'End the session',
    access: { who: 'anyone', anyHost: true },
    /** Where the browser goes next, to end its session at a sign-on provider as well. */
    response: one(z.object({ url: z.string().nullable() })),
  },
});
export type SessionRoutes = typeof sessionRoutes;
