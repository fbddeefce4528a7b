import { privacyRoutes } from '@brushwork/contracts/api/privacy';
import { noteForAudit, recordEvent } from '../audit/record';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { requireCurrentPassword } from '../passwords/current-password';
import { transaction } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { clearSessionCookie } from '../sessions/cookie';
import { signsOn } from '../sso/policy';
import { normaliseEmail } from '../users/create';
import { userById } from '../users/find';
import type { UserRecord } from '../users/tables';
import { discardJob } from './discard';
import { downloadData } from './download';
import { eraseUser } from './erase';
import { participantData } from './inventory';
import { purgeJob, startDuePurges, startPurgeIfDue } from './purge';
import { readRetention, setRetention } from './retention';
import { startDailyTidying, unusedUploadsJob } from './unused-uploads';

const isPasswordless = async (user: UserRecord): Promise<boolean> =>
  user.password_hash === null || (await signsOn(user));

/** The log keeps the number alone, which an operator needs to erase them again after a restore. */
const inLog = ({ id, role, promotion_id }: UserRecord) => ({
  about: `${role} ${id}`,
  promotion_id,
});

export const privacyDomain: Domain = {
  routes: implement(privacyRoutes, {
    'GET /api/users/{id}/data': ({ user }) => downloadData(user),

    'POST /api/users/{id}/erase': async ({ user, body, reply }) => {
      if (!(await isPasswordless(user))) await requireCurrentPassword(user, body.current_password);
      else if (normaliseEmail(body.email ?? '') !== user.email) {
        throw invalid('That is not the address of this account.', 'email');
      }
      await transaction(async () => {
        await eraseUser(user.id);
        const call = `POST /api/users/${user.id}/erase`;
        await recordEvent({
          ...inLog(user),
          actor_role: user.role,
          call,
          action: 'Erase their own account',
        });
      });
      clearSessionCookie(reply);
      return { data: null };
    },

    'DELETE /api/users/{id}': async ({ user, params }) => {
      if (params.id === user.id)
        throw conflict('Erase your own account in Settings, under My Data.');
      noteForAudit(inLog(await userById(params.id)));
      await eraseUser(params.id);
      return { data: null };
    },

    'GET /api/promotions/{promotion_id}/retention': async ({ params }) => ({
      data: await readRetention(params.promotion_id),
    }),

    'PUT /api/promotions/{promotion_id}/retention': async ({ params, body }) => {
      await setRetention(params.promotion_id, body);
      return { data: await readRetention(params.promotion_id) };
    },
  }),

  personalData: participantData,
  jobs: [discardJob, purgeJob, unusedUploadsJob],

  sessionFacts: async ({ user }) => ({
    tags: user && (await isPasswordless(user)) ? ['Passwordless'] : [],
  }),

  async sweep() {
    await startDuePurges();
    await startDailyTidying();
  },
  sweepPromotion: startPurgeIfDue,
};
