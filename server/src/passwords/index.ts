import { passwordRoutes } from '@brushwork/contracts/api/passwords';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { notFound } from '../platform/errors';
import { accountsOnHost } from '../sessions/authenticate';
import { signsOn } from '../sso/policy';
import { spendAccountMail } from '../users/account-mail';
import { holderOf } from '../users/account-tokens';
import { passwordHelp, policyFor } from './policy';
import { mailResetLinks, resetPassword } from './reset';

export const passwordsDomain: Domain = {
  routes: implement(passwordRoutes, {
    'POST /api/users/forgot': async ({ host, promotion, body, request }) => {
      if (host === 'unknown') throw notFound('Promotion');
      await spendAccountMail(promotion, body.email, request.ip);
      await mailResetLinks(await accountsOnHost(body.email, promotion), promotion);
      return { data: null };
    },

    'POST /api/users/verify_password_reset': async ({ body }) => {
      const user = await holderOf('reset', body.thing);
      if (!user || (await signsOn(user))) {
        return { data: { allow: false, email: null, password_help: null } };
      }
      const password_help = passwordHelp(await policyFor(user));
      return { data: { allow: true, email: user.email, password_help } };
    },

    'PUT /api/users/password_reset': async ({ body }) => {
      await resetPassword(body.thing, body.password);
      return { data: null };
    },

    'GET /api/password_rules': async ({ user }) => ({
      data: { password_help: passwordHelp(await policyFor(user)) },
    }),
  }),
};
