import { userAdminRoutes } from '@brushwork/contracts/api/user-admin';
import { implement, type Route } from '../http/route';
import { promotionById } from '../promotions/queries';
import { actOn, actOnMember } from './act-on';
import { addAccount } from './add-account';
import { changeAccount } from './change-account';
import { correctPoints, removeCurrentWork } from './corrections';
import { listAccounts, readAccount } from './read-accounts';

export const accounts: Route[] = implement(userAdminRoutes, {
  'GET /api/promotions/{promotion_id}/users': (call) =>
    listAccounts(call.params.promotion_id, call),

  'POST /api/promotions/{promotion_id}/users': async ({ params, body }) => {
    const { id } = await addAccount(await promotionById(params.promotion_id), body);
    return { data: await readAccount(id) };
  },

  'GET /api/staff': (call) => listAccounts(null, call),

  'POST /api/staff': async ({ body }) => ({
    data: await readAccount((await addAccount(null, body)).id),
  }),

  'GET /api/users/{id}/account': async ({ params }) => ({ data: await readAccount(params.id) }),

  'PUT /api/users/{id}/account': async ({ params, body }) => {
    await changeAccount((await actOn(params.id)).id, body);
    return { data: await readAccount(params.id) };
  },

  'DELETE /api/users/{id}/current_work': async ({ params }) => {
    await actOnMember(params.id, removeCurrentWork);
    return { data: null };
  },

  'POST /api/users/{id}/point_corrections': async ({ params, body }) => {
    await actOnMember(params.id, (member) => correctPoints(member, body));
    return { data: await readAccount(params.id) };
  },
});
