import type { ReportRoutes } from '@brushwork/contracts/api/reports';
import { REPORT_LIMITS } from '@brushwork/contracts/reports';
import { type BenchSite, newProgram } from './bench-site';
import type { Benchmark } from './benchmark';
import { measure } from './measure';

const PEOPLE = REPORT_LIMITS.rows;
const LOGS_EACH = 10;
const FIELDS = [
  'first_name',
  'last_name',
  'email',
  'identifier',
  'registered_on',
  'last_login',
  'points',
  'days_logged',
  'total_points',
  'reached_goal',
  'works_completed',
  'badges',
];

async function addParticipants(
  { sql }: BenchSite,
  promotionId: number,
  firstDay: string,
): Promise<void> {
  await sql(
    `with people as (
       insert into users (promotion_id, email, first_name, last_name, created_at, last_login_at)
       select $1, 'person' || n || '@example.com', 'Person', initcap(left(md5(n::text), 9)), now(), now()
       from generate_series(1, $2::integer) n returning id),
     roster as (
       insert into eligibilities (promotion_id, identifier, user_id)
       select $1, lpad(id::text, 8, '0'), id from people),
     totals as (
       insert into scores (user_id, promotion_id, total_points, days_logged)
       select id, $1, 10 * $3::integer, $3 from people)
     insert into point_entries (user_id, recorded_on, source, source_key, label, points, created_at)
     select id, $4::date + n - 1, 'activity', n::text, 'Sound Map', 10, now()
     from people, generate_series(1, $3) n`,
    [promotionId, PEOPLE, LOGS_EACH, firstDay],
  );
  await sql('analyze');
}

export const reportExport: Benchmark = {
  name: 'report-export',
  summary: `Export a Simple report of ${PEOPLE.toLocaleString('en-US')} rows and ${FIELDS.length} columns`,

  async run(site) {
    const { promotion, api } = await newProgram<ReportRoutes>(site, {
      flags: { is_eligibility_displayed: true },
    });
    await addParticipants(site, promotion.id, promotion.starts_on);

    return measure(site, { seconds: 5, megabytes: 200 }, async () => {
      const file = await api('POST /api/promotions/{promotion_id}/reports/export', {
        params: { promotion_id: promotion.id },
        body: { fields: FIELDS },
      });
      const rows = file.toString().trimEnd().split('\r\n').length - 1;
      if (rows !== PEOPLE) throw new Error(`The file has ${rows} rows.`);
    });
  },
};
