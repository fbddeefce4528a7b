import { supportRoutes } from '@brushwork/contracts/api/support';
import { and, desc, eq } from 'drizzle-orm';
import type { Domain } from '../domain';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { db } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { receiveContactRequest, receiveFeedback } from './requests';
import { supportRequests } from './tables';

export const supportDomain: Domain = {
  routes: implement(supportRoutes, {
    'POST /api/contact_requests': async (call) => {
      if (call.host === 'unknown') throw notFound('Promotion');
      await receiveContactRequest(call, call.body, call.request.ip);
      return { data: null };
    },

    'POST /api/feedback': async (call) => {
      await receiveFeedback(call, call.body);
      return { data: null };
    },

    'GET /api/promotions/{promotion_id}/support_requests': async (call) => {
      const { limit, offset } = pageWindow(call);
      const wanted = and(
        eq(supportRequests.promotion_id, call.params.promotion_id),
        call.query.kind && eq(supportRequests.kind, call.query.kind),
      );
      const rows = await db()
        .select()
        .from(supportRequests)
        .where(wanted)
        .orderBy(desc(supportRequests.id))
        .limit(limit)
        .offset(offset);
      return {
        data: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
        meta: pageMeta(call, await db().$count(supportRequests, wanted)),
      };
    },
  }),
};
