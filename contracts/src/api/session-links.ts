import { z } from 'zod';
import { DASHBOARD_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, one, text } from './schemas';

/** Browsers read `//host` and `/\host` as other sites, and skip white space to find them. */
const internalPath = text('Path', 2000).regex(
  /^\/(?![/\\])\S*$/,
  'Path must be an address on this site.',
);

export const sessionLink = z.object({ url: z.string() });

export const sessionLinkRoutes = defineRoutes({
  'POST /api/session_links': {
    summary: "Get a one-use link from a promotion's site to the dashboard, or back, signed in",
    access: { who: [...DASHBOARD_ROLES, 'Poster'], anyHost: true, private: true },
    audit: 'never',
    body: z.object({
      path: internalPath.default('/'),
      /** From the dashboard, the promotion to go to. Default: the caller's own. */
      promotion_id: id.optional(),
    }),
    response: one(sessionLink),
  },
  'POST /api/session_links/redeem': {
    summary: 'Use up a link, and receive a session cookie',
    access: { who: 'anyone', anyHost: true },
    audit: 'never',
    body: z.object({ token: text('Link', 100) }),
    response: one(z.object({ path: z.string() })),
  },
});
export type SessionLinkRoutes = typeof sessionLinkRoutes;
