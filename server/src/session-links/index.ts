import { sessionLinkRoutes } from '@brushwork/contracts/api/session-links';
import { DASHBOARD_ROLES, hasRole } from '@brushwork/contracts/roles';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { transaction } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { findPromotion, type PromotionRecord } from '../promotions/queries';
import { reaches } from '../promotions/reach';
import { endSession, startSession } from '../sessions/sessions';
import { tagsThatHold } from '../sessions/tags';
import type { UserRecord } from '../users/tables';
import { deleteExpiredLinks, issueSessionLink, redeemSessionLink } from './links';

async function promotionToVisit(user: UserRecord, id: number | null): Promise<PromotionRecord> {
  const promotion = id ? await findPromotion(id) : undefined;
  if (!promotion || promotion.is_default || !(await reaches(user, promotion))) {
    throw notFound('Promotion');
  }
  return promotion;
}

export const sessionLinksDomain: Domain = {
  routes: implement(sessionLinkRoutes, {
    'POST /api/session_links': async ({ host, user, sessionId, body }) => {
      const promotion =
        host === 'dashboard'
          ? await promotionToVisit(user, body.promotion_id ?? user.promotion_id)
          : null;
      const link = { user, promotion, path: body.path, askedInSessionId: sessionId };
      return { data: { url: await issueSessionLink(link) } };
    },

    'POST /api/session_links/redeem': (call) =>
      transaction(async () => {
        if (call.host === 'unknown') throw notFound('Promotion');
        const { path, ...session } = await redeemSessionLink(call.body.token, call.promotion);
        // Someone who goes to and fro keeps the session that their other tabs are using.
        const isAlreadyIn =
          call.user?.id === session.user.id && !call.impersonatorId && !session.impersonator;
        if (!isAlreadyIn) {
          if (call.sessionId) await endSession(call.sessionId);
          await startSession(call.reply, session);
        }
        return { data: { path } };
      }),
  }),

  sessionFacts: ({ user, impersonatorId }) => ({
    tags: tagsThatHold({
      Impersonated: impersonatorId !== undefined,
      HasDashboard: user && !impersonatorId && hasRole(user.role, DASHBOARD_ROLES),
    }),
  }),

  sweep: () => deleteExpiredLinks(null),
  sweepPromotion: deleteExpiredLinks,
};
