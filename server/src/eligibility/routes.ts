import { eligibilityRoutes } from '@brushwork/contracts/api/eligibilities';
import { pageMeta, pageWindow } from '../http/paging';
import { implement, type Route } from '../http/route';
import { requireOpen } from '../registration/opening';
import { unclaimedRecord } from './claims';
import { addRecord, changeRecord, deleteRecord, releaseRecord } from './edit-records';
import { recordById, searchRecords, summarizeRoster } from './read-records';
import { checkForVisitor, prefillFrom } from './visitor-check';

export const recordRoutes: Route[] = implement(eligibilityRoutes, {
  'GET /api/promotions/{promotion_id}/eligibilities': async (call) => {
    const { records, total } = await searchRecords(
      call.params.promotion_id,
      call.query,
      pageWindow(call),
    );
    return { data: records, meta: pageMeta(call, total) };
  },

  'GET /api/promotions/{promotion_id}/eligibilities/summary': async ({ params }) => ({
    data: await summarizeRoster(params.promotion_id),
  }),

  'POST /api/promotions/{promotion_id}/eligibilities': async ({ params, body }) => ({
    data: await addRecord(params.promotion_id, body),
  }),

  'GET /api/promotions/{promotion_id}/eligibilities/{id}': async ({ params }) => ({
    data: await recordById(params.promotion_id, params.id),
  }),

  'PUT /api/promotions/{promotion_id}/eligibilities/{id}': async ({ params, body }) => ({
    data: await changeRecord(params.promotion_id, params.id, body),
  }),

  'DELETE /api/promotions/{promotion_id}/eligibilities/{id}': async ({ params }) => {
    await deleteRecord(params.promotion_id, params.id);
    return { data: null };
  },

  'POST /api/promotions/{promotion_id}/eligibilities/{id}/release': async ({ params, body }) => ({
    data: await releaseRecord(params.promotion_id, params.id, body?.user_id),
  }),

  'GET /api/promotions/{promotion_id}/users/check_eligibility/{identifier}': async ({ params }) => {
    const { id } = await unclaimedRecord(params.promotion_id, params.identifier);
    return { data: await recordById(params.promotion_id, id) };
  },

  'POST /api/promotions/{promotion_id}/eligibilities/validate': async (call) => {
    const { promotion, body, request } = call;
    await requireOpen(call);
    const record = await checkForVisitor(promotion.id, body.identifier, request.ip);
    return { data: { prefill: prefillFrom(record, body.email) } };
  },
});
