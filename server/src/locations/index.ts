import { locationRoutes } from '@brushwork/contracts/api/locations';
import type { Domain } from '../domain';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { requireLaunch } from '../promotions/launch';
import { locationTree } from './tree';

export const locationsDomain: Domain = {
  routes: implement(locationRoutes, {
    'GET /api/promotions/{promotion_id}/locations': async (call) => {
      requireLaunch(call);
      return pageOf(call, (await locationTree(call.params.promotion_id)).roots);
    },
  }),
};
