import { sessionRoutes } from '@brushwork/contracts/api/sessions';
import { and, eq, isNull, or } from 'drizzle-orm';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { notFound } from '../platform/errors';
import { activeFactor, requireSecondFactor } from '../second-factor/check';
import { providerLogoutUrl, providerSessionOf } from '../sso/logout';
import { presentUser } from '../users/present';
import { accountName, authenticate } from './authenticate';
import { clearSessionCookie } from './cookie';
import { describeSession } from './describe';
import { isIdle, timesOut } from './idle';
import { endSession, endSessions, isExpired, startSession } from './sessions';
import { sessions } from './tables';

export const sessionsDomain: Domain = {
  routes: implement(sessionRoutes, {
    'GET /api/session': async (visitor) => ({ data: await describeSession(visitor) }),

    'POST /api/authenticate': async ({ host, promotion, sessionId, body, request, reply }) => {
      if (host === 'unknown') throw notFound('Promotion');
      const opened = await authenticate(body, promotion, request.ip);
      const [user] = opened;
      const choices = host === 'dashboard' && opened.length > 1 ? opened : [];
      const accounts = await Promise.all(
        choices.map(async (account) => ({ id: account.id, name: await accountName(account) })),
      );
      if ((await Promise.all(choices.map(activeFactor))).some(Boolean)) {
        return { data: null, meta: { accounts } };
      }
      await requireSecondFactor(user, body.code);
      if (sessionId) await endSession(sessionId);
      await startSession(reply, { user, promotion, stayLoggedIn: body.stay_logged_in });
      return { data: await presentUser(user), meta: { accounts } };
    },

    // Every write is noted as activity, so this one has nothing more to do.
    'POST /api/session/keepalive': async () => ({ data: null }),

    'POST /api/logout': async (call) => {
      const { sessionId, reply } = call;
      const atProvider = sessionId ? await providerSessionOf(sessionId) : undefined;
      if (sessionId) await endSession(sessionId);
      clearSessionCookie(reply);
      const url = atProvider && (await providerLogoutUrl(call, atProvider));
      return { data: { url: url ?? null } };
    },
  }),

  sessionFacts: async ({ user, promotion }) => ({
    tags: user && (await timesOut(user, promotion)) ? ['TimesOut'] : [],
  }),

  sweep: () => endSessions(and(isNull(sessions.promotion_id), isExpired())),
  sweepPromotion: ({ id, flags }) => {
    const isOver = or(isExpired(), flags.is_timeout_enabled ? isIdle() : undefined);
    return endSessions(and(eq(sessions.promotion_id, id), isOver));
  },
};
