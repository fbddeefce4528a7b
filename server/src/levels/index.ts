import { levelRoutes } from '@brushwork/contracts/api/levels';
import type { Domain } from '../domain';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { promotionById } from '../promotions/queries';
import { levelsOf } from './levels';

export const levelsDomain: Domain = {
  routes: implement(levelRoutes, {
    'GET /api/promotions/{promotion_id}/levels': async (call) =>
      pageOf(call, await levelsOf(await promotionById(call.params.promotion_id))),
  }),
};
