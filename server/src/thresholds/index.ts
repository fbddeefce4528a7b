import { amountRoutes } from '@brushwork/contracts/api/amounts';
import { thresholdRoutes } from '@brushwork/contracts/api/thresholds';
import type { Domain } from '../domain';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { inDownload } from '../privacy/personal-data';
import { readAmounts, typeAmounts } from './amounts';
import {
  addThreshold,
  changeThreshold,
  deleteThreshold,
  listThresholds,
  payableBehaviors,
  thresholdById,
} from './editing';
import { dailyAmounts } from './tables';
import { targetsOf } from './targets';

const editing = implement(thresholdRoutes, {
  'GET /api/promotions/{promotion_id}/point_thresholds': async (call) =>
    pageOf(call, await listThresholds(call.params.promotion_id)),

  'GET /api/promotions/{promotion_id}/point_thresholds/behaviors': async ({ params }) => ({
    data: await payableBehaviors(params.promotion_id),
  }),

  'GET /api/promotions/{promotion_id}/point_thresholds/{id}': async ({ params }) => ({
    data: await thresholdById(params.promotion_id, params.id),
  }),

  'POST /api/promotions/{promotion_id}/point_thresholds': async ({ params, body }) => ({
    data: await addThreshold(params.promotion_id, body),
  }),

  'PUT /api/promotions/{promotion_id}/point_thresholds/{id}': async ({ params, body }) => ({
    data: await changeThreshold(params.promotion_id, params.id, body),
  }),

  'DELETE /api/promotions/{promotion_id}/point_thresholds/{id}': async ({ params }) => {
    await deleteThreshold(params.promotion_id, params.id);
    return { data: null };
  },
});

const logging = implement(amountRoutes, {
  'GET /api/amount_thresholds': async ({ promotion }) => ({ data: await targetsOf(promotion.id) }),

  'GET /api/entries/{date}/amounts': async (call) => ({
    data: await readAmounts(call, call.params.date),
  }),

  'PUT /api/entries/{date}/amounts': async (call) => ({
    data: await typeAmounts(call, call.params.date, call.body),
  }),
});

/** Optional extra points, and the daily steps and minutes that earn them. */
export const thresholdsDomain: Domain = {
  routes: [...editing, ...logging],
  personalData: [inDownload('steps_and_minutes', dailyAmounts.user_id)],
};
