import { secondFactorRoutes } from '@brushwork/contracts/api/second-factor';
import { eq } from 'drizzle-orm';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { requireCurrentPassword } from '../passwords/current-password';
import { conflict } from '../platform/errors';
import { inDownload } from '../privacy/personal-data';
import { endSessions } from '../sessions/sessions';
import { sessions } from '../sessions/tables';
import { signsOn } from '../sso/policy';
import { actOn } from '../user-admin/act-on';
import { userById } from '../users/find';
import {
  confirmFactor,
  describeFactor,
  offerFactor,
  removeFactor,
  replaceRecoveryCodes,
} from './enrollment';
import { secondFactors } from './tables';

export const secondFactorDomain: Domain = {
  routes: implement(secondFactorRoutes, {
    'GET /api/second_factor': async ({ user }) => ({ data: await describeFactor(user) }),

    'POST /api/second_factor': async ({ user, body }) => {
      await requireCurrentPassword(user, body.current_password);
      return { data: await offerFactor(user) };
    },

    'POST /api/second_factor/confirm': async (call) => ({
      data: { recovery_codes: await confirmFactor(call, call.body.code) },
    }),

    'POST /api/second_factor/recovery_codes': async ({ user, body }) => {
      await requireCurrentPassword(user, body.current_password);
      return { data: { recovery_codes: await replaceRecoveryCodes(user) } };
    },

    'DELETE /api/second_factor': async ({ user, body }) => {
      await requireCurrentPassword(user, body.current_password);
      await removeFactor(user);
      return { data: null };
    },

    'GET /api/users/{id}/second_factor': async ({ params }) => ({
      data: await describeFactor(await userById(params.id)),
    }),

    'DELETE /api/users/{id}/second_factor': async ({ user, params }) => {
      if (params.id === user.id)
        throw conflict('Turn off your own in Settings, with your password.');
      await removeFactor(await actOn(params.id));
      // The lost phone may be logged in.
      await endSessions(eq(sessions.user_id, params.id));
      return { data: null };
    },
  }),

  personalData: [inDownload('two-step-login', secondFactors.user_id, { only: ['confirmed_at'] })],

  async sessionFacts({ user, impersonatorId }) {
    const isOffered = user && user.role !== 'User' && !impersonatorId && !(await signsOn(user));
    return { tags: isOffered ? ['SecondFactorOffered'] : [] };
  },
};
