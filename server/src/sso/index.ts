import { signOnRoutes } from '@brushwork/contracts/api/sign-on';
import { signOnSettingsRoutes } from '@brushwork/contracts/api/sign-on-settings';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { inDownload } from '../privacy/personal-data';
import { promotionCopied } from '../promotion-setup/events';
import { tagsThatHold } from '../sessions/tags';
import { actOn } from '../user-admin/act-on';
import { promotionOf } from '../users/account-mail';
import { userById } from '../users/find';
import { presentUser } from '../users/present';
import { identitiesOf, unlink } from './accounts';
import { describeNewcomer, finishSignOn, registerNewcomer } from './arrive';
import { startSignOn, startTest } from './depart';
import { copyExtras, extraRoutes } from './extras';
import { providerPages } from './pages';
import { signOnFor, signsOn } from './policy';
import { handOff } from './portal';
import { changeSettings, presentSettings, replaceKey, settingsOfOrganization } from './settings';
import { signOnIdentities } from './tables';
import { deleteExpiredTrips } from './trips';

const visitorRoutes = implement(signOnRoutes, {
  'POST /api/sso/start': async (call) => ({
    data: { url: await startSignOn(call, call.body.redirect) },
  }),
  'POST /api/sso': async ({ body, promotion }) => ({
    data: { url: await handOff(body, promotion) },
  }),
  'POST /api/sso/finish': async (call) => ({ data: await finishSignOn(call, call.body.ticket) }),
  'GET /api/sso/registration': async (call) => ({ data: await describeNewcomer(call) }),
  'POST /api/sso/registration': async (call) => ({
    data: await presentUser(await registerNewcomer(call, call.body)),
  }),
});

const masterRoutes = implement(signOnSettingsRoutes, {
  'GET /api/organizations/{id}/sso': async ({ params }) => ({
    data: presentSettings(await settingsOfOrganization(params.id)),
  }),
  'PUT /api/organizations/{id}/sso': async ({ params, body }) => ({
    data: await changeSettings(params.id, body),
  }),
  'POST /api/organizations/{id}/sso/wskey': async ({ params }) => ({
    data: { wskey: await replaceKey(params.id) },
  }),
  'POST /api/organizations/{id}/sso/test': async (call) => ({
    data: { url: await startTest(call, await settingsOfOrganization(call.params.id)) },
  }),
  'GET /api/users/{id}/sso': async ({ params }) => {
    const identities = (await identitiesOf(params.id)).map((identity) => ({
      ...identity,
      created_at: identity.created_at.toISOString(),
    }));
    return { data: { signs_on: await signsOn(await userById(params.id)), identities } };
  },
  'DELETE /api/users/{id}/sso': async ({ params }) => {
    await unlink((await actOn(params.id)).id);
    return { data: null };
  },
});

export const ssoDomain: Domain = {
  routes: [...visitorRoutes, ...masterRoutes, ...extraRoutes],
  listeners: [promotionCopied.listener(({ from, to }) => copyExtras(from.id, to.id))],
  personalData: [inDownload('sign-on', signOnIdentities.user_id)],
  sweep: deleteExpiredTrips,

  async pages(app) {
    await app.register(providerPages);
  },

  async sessionFacts({ user, promotion }) {
    const own = user && (await promotionOf(user));
    const SignOnAccount = (await signOnFor(own)) !== undefined;
    return {
      tags: tagsThatHold({
        SingleSignOn: (await signOnFor(promotion)) !== undefined,
        SignOnAccount,
        PasswordHidden: SignOnAccount || own?.flags.is_launchpad,
      }),
    };
  },
};
