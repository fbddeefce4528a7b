import type { ExportQuery } from '@brushwork/contracts/api/reports';
import { noteForAudit } from '../audit/record';
import type { Download } from '../http/route';
import { invalid, notFound } from '../platform/errors';
import { promotionToday } from '../promotions/clock';
import { type PromotionRecord, promotionById } from '../promotions/queries';
import { reaches } from '../promotions/reach';
import { csvDownload } from '../spreadsheets/write-csv';
import type { UserRecord } from '../users/tables';
import { type Results, runFor } from './run';
import { planOf } from './simple/plan';
import { simpleResults } from './simple/results';

const WHO = ['first_name', 'last_name', 'email', 'identifier', 'top_level_location', 'location'];

const EXPORTS = {
  Entries: [...WHO, 'recorded_on', 'week', 'day_logs', 'day_activities', 'day_points'],
  Stats: [
    ...WHO,
    'competition_1.team_name',
    'registered_on',
    'last_login',
    'points',
    'days_logged',
    'activities_logged',
    'quizzes_passed',
    'total_points',
    'reached_goal',
    'level',
    'works_completed',
    'badges',
  ],
};

interface ExportCall {
  user: UserRecord;
  /** The host's. */
  promotion: PromotionRecord | null;
  query: ExportQuery;
}

export function csvOf(promotion: PromotionRecord, name: string, results: Results): Download {
  noteForAudit({ about: name, promotion_id: promotion.id });
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['report'];
  const fileName = `${[promotion.subdomain, ...words, promotionToday(promotion)].join('-')}.csv`;
  const headings = results.columns.map(({ heading }) => heading);
  return csvDownload(fileName, headings, results.batches());
}

async function promotionFor({
  user,
  promotion: host,
  query,
}: ExportCall): Promise<PromotionRecord> {
  const id = query.promotion_id ?? host?.id ?? user.promotion_id;
  if (!id) throw invalid('Choose a promotion.', 'promotion_id');
  const promotion = await promotionById(id);
  if ((host && host.id !== id) || !(await reaches(user, promotion))) throw notFound('Promotion');
  return promotion;
}

/** These two are for keeping or for another system, so they have no row limit. */
export async function exportAll(name: keyof typeof EXPORTS, call: ExportCall): Promise<Download> {
  const promotion = await promotionFor(call);
  const run = await runFor(call.user, promotion.id, call.query);
  const plan = await planOf(promotion, { fields: EXPORTS[name], filters: [] }, EXPORTS[name]);
  return csvOf(promotion, name, simpleResults(run, plan, Number.MAX_SAFE_INTEGER));
}
