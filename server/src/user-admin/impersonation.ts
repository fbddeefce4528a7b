import { impersonationRoutes } from '@brushwork/contracts/api/impersonation';
import { implement, type Route } from '../http/route';
import { conflict } from '../platform/errors';
import { isDisabled } from '../promotions/clock';
import { dashboardOrigin } from '../promotions/hosts';
import { issueSessionLink } from '../session-links/links';
import { clearSessionCookie } from '../sessions/cookie';
import { endSession } from '../sessions/sessions';
import { actOnMember } from './act-on';

export const impersonation: Route[] = implement(impersonationRoutes, {
  'POST /api/users/{id}/impersonate': ({ params, sessionId }) =>
    actOnMember(params.id, async (member) => {
      if (isDisabled(member.promotion)) throw conflict('This program has closed.');
      if (member.user.awaits_verification) {
        throw conflict("They can't use the site until they have confirmed their address.");
      }
      return { data: { url: await issueSessionLink({ ...member, askedInSessionId: sessionId }) } };
    }),

  'DELETE /api/impersonation': async ({ impersonatorId, sessionId, reply }) => {
    if (!impersonatorId) throw conflict('You are not impersonating anyone.');
    await endSession(sessionId);
    clearSessionCookie(reply);
    return { data: { url: dashboardOrigin() } };
  },
});
