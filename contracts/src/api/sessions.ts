import { z } from 'zod';
import { LIMITS } from '../limits';
import { defineRoutes } from '../route';
import { promotion } from './promotions';
import { instant, nothing, one, text } from './schemas';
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
    }),
    response: one(user),
  },
  'POST /api/logout': {
    summary: 'End the session',
    access: { who: 'anyone', anyHost: true },
    response: nothing,
  },
});
export type SessionRoutes = typeof sessionRoutes;
