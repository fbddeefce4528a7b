import { sessionRoutes } from '@brushwork/contracts/api/sessions';
import { and, eq, isNull } from 'drizzle-orm';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { notFound } from '../platform/errors';
import { presentUser } from '../users/present';
import { authenticate } from './authenticate';
import { clearSessionCookie } from './cookie';
import { describeSession } from './describe';
import { endSession, endSessions, isExpired, startSession } from './sessions';
import { sessions } from './tables';

export const sessionsDomain: Domain = {
  routes: implement(sessionRoutes, {
    'GET /api/session': async (visitor) => ({ data: await describeSession(visitor) }),

    'POST /api/authenticate': async ({ host, promotion, sessionId, body, reply }) => {
      if (host === 'unknown') throw notFound('Promotion');
      const user = await authenticate(body, promotion);
      if (sessionId) await endSession(sessionId);
      await startSession(reply, { user, promotion, stayLoggedIn: body.stay_logged_in });
      return { data: await presentUser(user) };
    },

    'POST /api/logout': async ({ sessionId, reply }) => {
      if (sessionId) await endSession(sessionId);
      clearSessionCookie(reply);
      return { data: null };
    },
  }),

  sweep: () => endSessions(and(isNull(sessions.promotion_id), isExpired())),
  sweepPromotion: ({ id }) => endSessions(and(eq(sessions.promotion_id, id), isExpired())),
};
