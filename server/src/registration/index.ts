import { registrationRoutes } from '@brushwork/contracts/api/registration';
import { and, eq } from 'drizzle-orm';
import type { Domain } from '../domain';
import { identifierWords } from '../eligibility/label';
import { implement } from '../http/route';
import { passwordHelp } from '../passwords/policy';
import { db } from '../platform/database/database';
import { notFound, signInRequired } from '../platform/errors';
import { endSession, startSession } from '../sessions/sessions';
import { refusePasswordsIn } from '../sso/policy';
import { presentUser } from '../users/present';
import { users } from '../users/tables';
import { obstacleFor } from './opening';
import { register } from './register';
import { confirmEmail, resendVerification, verifyEmail } from './verification';

export const registrationDomain: Domain = {
  routes: implement(registrationRoutes, {
    'GET /api/promotions/{id}/can_register': async (visitor) => {
      const { id, flags, organization, allowed_email_domains } = visitor.promotion;
      const obstacle = await obstacleFor(visitor);
      return {
        data: {
          can_register: !obstacle,
          reason: obstacle?.reason ?? null,
          message: obstacle?.message ?? null,
          allowed_email_domains,
          password_help: passwordHelp(organization),
          allow_autocomplete: organization.allow_autocomplete,
          identifier: flags.is_verification_enabled ? await identifierWords(id) : null,
        },
      };
    },

    'POST /api/register': async (call) => {
      const { promotion, sessionId, body, request, reply } = call;
      await refusePasswordsIn(promotion);
      const user = await register(call, body, request.ip);
      if (sessionId) await endSession(sessionId);
      await startSession(reply, { user, promotion, stayLoggedIn: false });
      return { data: await presentUser(user) };
    },

    'POST /api/users/send_verification': async ({ user, waitingUser, body, request }) => {
      const caller = user ?? waitingUser;
      if (!caller) throw signInRequired();
      await resendVerification(caller.id, body.email, request.ip);
      return { data: null };
    },

    'POST /api/users/verify_email': async ({ user, waitingUser, body }) => ({
      data: { email: await verifyEmail(body, (user ?? waitingUser)?.id) },
    }),

    'POST /api/promotions/{promotion_id}/users/{user_id}/vouch': async ({ params }) => {
      const named = and(eq(users.id, params.user_id), eq(users.promotion_id, params.promotion_id));
      if ((await db().$count(users, named)) === 0) throw notFound('User');
      await confirmEmail(params.user_id);
      return { data: null };
    },
  }),

  sessionFacts: ({ waitingUser }) => ({ tags: waitingUser ? ['AwaitingVerification'] : [] }),
};
