import type { DemoRoutes } from '@brushwork/contracts/api/demo';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import pg from 'pg';
import { siteClient } from '../../site/client';
import { type ServerPlace, withServer } from '../server-process';
import { type Crowd, PAST_DAYS } from './crowd';
import { HISTORY } from './history';
import { PEOPLE } from './people';
import { TEAMS } from './teams';
import { WALL } from './wall';

/** After the day's mail has gone out, and hours before the day ends. */
const TIME_OF_DAY = '20:30:00Z';

const LARGEST_TABLES = ['point_entries', 'entry_activities', 'user_activities'];

/** Every foreign key, and those tables' indexes: making them afterwards is several times faster. */
const CONSTRAINTS = `
  select format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
    format('alter table %s add constraint %I %s', conrelid::regclass, conname,
      pg_get_constraintdef(oid)) as restore
  from pg_constraint
  where connamespace = 'public'::regnamespace
    and (contype = 'f' or contype in ('p', 'u') and conrelid = any($1::regclass[]))
  union all
  select 'drop index ' || indexrelid::regclass, pg_get_indexdef(indexrelid)
  from pg_index where indrelid = any($1::regclass[]) and not indisunique`;

const PROGRAM = `
  create temporary table program as
  select *, $2::int as people, $3::timestamptz as now, starts_on + ${PAST_DAYS} as today
  from promotions where id = $1`;

/** An eight-week program, made through the API so that its set-up is the product's own. */
function createPromotion(place: ServerPlace, now: string): Promise<Promotion> {
  return withServer(place, async ({ address }) => {
    const { data } = await siteClient<DemoRoutes>(address)('POST /api/demo/fixtures', {
      body: {
        now,
        time_zone: 'UTC',
        weeks: 8,
        day: PAST_DAYS + 1,
        flags: { is_location_displayed: true, is_show_location_leaderboard: true },
        competition: { comp_length: 56 },
        users: [{ name: 'lead', role: 'Coordinator' }],
      },
    });
    return data.promotion;
  });
}

/** Adds a promotion of this many people, with six weeks of history, to a seeded demo. */
export async function seedCrowd(place: ServerPlace, people: number): Promise<Crowd> {
  const today = new Date().toISOString().slice(0, 10);
  const now = `${today}T${TIME_OF_DAY}`;
  const promotion = await createPromotion(place, now);

  const client = new pg.Client(place.databaseUrl);
  await client.on('error', () => {}).connect();
  try {
    await client.query(`
      set time zone 'UTC'; set jit = off; select setseed(0.5);
      set work_mem = '256MB'; set maintenance_work_mem = '256MB'; set temp_buffers = '512MB'`);
    await client.query(PROGRAM, [promotion.id, people, now]);
    const { rows } = await client.query<{ remove: string; restore: string }>(CONSTRAINTS, [
      LARGEST_TABLES,
    ]);
    const steps = [
      'analyze program',
      ...rows.map(({ remove }) => remove),
      ...[PEOPLE, HISTORY, TEAMS, WALL],
      ...rows.map(({ restore }) => restore),
      'vacuum analyze',
    ];
    for (const step of steps) await client.query(step);
    const everyone = await client.query<{ id: number }>(
      'select id from cast_members order by random()',
    );
    return { ...place, promotion, today, userIds: everyone.rows.map(({ id }) => id) };
  } finally {
    await client.end();
  }
}
