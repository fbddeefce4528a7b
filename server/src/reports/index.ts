import { type ReportResults, type RunInput, reportRoutes } from '@brushwork/contracts/api/reports';
import { REPORT_LIMITS, ROW_LIMIT_HEADER } from '@brushwork/contracts/reports';
import type { FastifyReply } from 'fastify';
import type { Domain } from '../domain';
import { type PagedCall, pageMeta, pageOf, pageWindow } from '../http/paging';
import { type Download, implement } from '../http/route';
import { promotionCopied } from '../promotion-setup/events';
import { promotionById } from '../promotions/queries';
import type { Member } from '../users/member';
import type { UserRecord } from '../users/tables';
import { copyCustomReports } from './copy';
import { reportedEvaluations } from './evaluations';
import { csvOf, exportAll } from './exports';
import { resultsOf } from './results';
import {
  createReport,
  deleteReport,
  listReports,
  overwriteReport,
  presentReport,
  reportById,
} from './saved-reports';
import { categoriesOf } from './simple/catalogue';
import { REPORTING_TABLES } from './sql/reporting-tables';
import { stopSandboxes } from './sql/sandbox';
import type { ReportRecord } from './tables';

interface ReportCall {
  user: UserRecord;
  params: { promotion_id: number; id?: number };
}
type RunCall = ReportCall & { body: RunInput; reply: FastifyReply };

async function viewerOf({ user, params }: ReportCall): Promise<Member> {
  return { user, promotion: await promotionById(params.promotion_id) };
}

async function savedIn(viewer: Member, { params }: ReportCall): Promise<ReportRecord | undefined> {
  return params.id === undefined ? undefined : reportById(viewer, params.id);
}

async function runReport(call: RunCall & PagedCall): Promise<ReportResults> {
  const viewer = await viewerOf(call);
  const results = await resultsOf(
    viewer,
    await savedIn(viewer, call),
    call.body,
    call.query.page > 1,
  );
  const meta = { ...pageMeta(call, await results.count()), columns: results.columns };
  return { data: await results.page(pageWindow(call)), meta };
}

async function exportReport(call: RunCall): Promise<Download> {
  const viewer = await viewerOf(call);
  const saved = await savedIn(viewer, call);
  const results = await resultsOf(viewer, saved, call.body);
  if ((await results.count()) === REPORT_LIMITS.rows) call.reply.header(ROW_LIMIT_HEADER, 'true');
  return csvOf(viewer.promotion, saved?.name ?? 'Report', results);
}

export const reportsDomain: Domain = {
  routes: implement(reportRoutes, {
    async 'GET /api/promotions/{promotion_id}/reports'(call) {
      const viewer = await viewerOf(call);
      const { data, meta } = pageOf(call, await listReports(viewer, call.query.search));
      return { data: data.map((report) => presentReport(viewer, report)), meta };
    },

    async 'GET /api/promotions/{promotion_id}/reports/{id}'(call) {
      const viewer = await viewerOf(call);
      return { data: presentReport(viewer, await reportById(viewer, call.params.id)) };
    },

    async 'POST /api/promotions/{promotion_id}/reports'(call) {
      const editor = await viewerOf(call);
      return {
        data: presentReport(editor, await createReport(editor, call.body, call.body.as_custom)),
      };
    },

    async 'PUT /api/promotions/{promotion_id}/reports/{id}'(call) {
      const editor = await viewerOf(call);
      const report = await overwriteReport(editor, call.params.id, call.body, call.body.revision);
      return { data: presentReport(editor, report) };
    },

    async 'DELETE /api/promotions/{promotion_id}/reports/{id}'(call) {
      await deleteReport(await viewerOf(call), call.params.id);
      return { data: null };
    },

    async 'GET /api/promotions/{promotion_id}/report_fields'({ params }) {
      const promotion = await promotionById(params.promotion_id);
      const data = (await categoriesOf(promotion)).flatMap(({ name, fields }) =>
        fields.map((field) => ({
          filter_by_dates: false,
          is_daily: false,
          ...field,
          category: name,
        })),
      );
      return { data, meta: { evaluations: await reportedEvaluations(promotion.id) } };
    },

    'GET /api/reporting_tables': async () => ({
      data: REPORTING_TABLES.map((table) => ({
        ...table,
        columns: Object.entries(table.columns).map(([name, type]) => ({ name, type })),
      })),
    }),

    'POST /api/promotions/{promotion_id}/reports/run': runReport,
    'POST /api/promotions/{promotion_id}/reports/{id}/run': runReport,
    'POST /api/promotions/{promotion_id}/reports/export': exportReport,
    'POST /api/promotions/{promotion_id}/reports/{id}/export': exportReport,
    'GET /api/export/entries': (call) => exportAll('Entries', call),
    'GET /api/export/stats': (call) => exportAll('Stats', call),
  }),

  listeners: [promotionCopied.listener(({ from, to }) => copyCustomReports(from.id, to.id))],

  stop: stopSandboxes,
};
