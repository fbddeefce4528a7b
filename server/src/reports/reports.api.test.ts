import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, createStaff, type Program } from '../../test/program';
import { useSite } from '../../test/site';
import { clearCaches } from '../platform/cache';
import { db, query } from '../platform/database/database';
import { promotionById } from '../promotions/queries';
import { locations } from '../promotions/tables';
import { copyCustomReports } from './copy';
import { inSandbox } from './sql/sandbox';
import { emptyDatabase } from './sql/template';

useSite();

let program: Program;
let other: Program;
let master: Client;
let lead: Client;
let base: string;
let north: number;
let depot: number;
let assessment: number;

const run = (body: object, who = lead, page = '') => who.post(`${base}/run${page}`, body);
const csv = (answer: { bytes: Buffer }) => parse(answer.bytes, { bom: true });
const named = async (name: string) => (await master.get(`${base}?search=${name}`)).data[0];
const fieldsOf = async () => (await lead.get(base.replace(/reports$/, 'report_fields'))).body;

async function addLocation(name: string, parent_location_id?: number) {
  const values = { promotion_id: program.promotion.id, name, parent_location_id };
  return (await db().insert(locations).values(values).returning())[0].id;
}

beforeAll(async () => {
  program = await createProgram({
    time_zone: 'Europe/Paris',
    starts_on: '2026-12-28',
    now: '2026-12-31T23:30:00Z',
    flags: { is_eligibility_displayed: true },
    competition: { team_size_min: 1, teams: [{ name: '=1+1', members: ['ann'] }] },
    users: [
      { name: 'ann', picture: true, quizzes: 2, logs: 4 },
      { name: 'bob', picture: true, quizzes: 1 },
      { name: 'lead', role: 'Coordinator' },
      { name: 'local', role: 'Regional Coordinator' },
    ],
  });
  other = await createProgram({ users: [{ name: 'zed', role: 'Coordinator' }] });
  master = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
  lead = program.people.lead;
  base = `/api/promotions/${program.promotion.id}/reports`;

  const { ann, bob, local } = program.people;
  north = await addLocation('North');
  depot = await addLocation('Depot', north);
  await query('update users set location_id = $1 where id in ($2, $3)', [depot, ann.id, local.id]);
  await query(`update users set last_name = 'Lee' where promotion_id = $1`, [program.promotion.id]);
  await query(
    `insert into eligibilities (promotion_id, identifier, user_id) values ($1, '00123', $2)`,
    [program.promotion.id, ann.id],
  );
  clearCaches();

  const [{ activity_id }] = await query<{ activity_id: number }>(
    'select activity_id from user_activities where user_id = $1',
    [bob.id],
  );
  await bob.put(`/api/entries/2027-01-01/activities/${activity_id}`, { feels_value: -1 });
  await bob.put('/api/entries/2027-01-01', { notes: 'A secret' });

  assessment = (await fieldsOf()).meta.evaluations[0].id;
  await query('delete from evaluations');
  await query(
    `with form as (insert into evaluations (user_id, evaluation_definition_id, submitted_on)
       values ($1, $2, '2026-12-28') returning id)
     insert into evaluation_answers select form.id, prompt.id, '25'
     from form, custom_prompts prompt where short_label = 'Minutes a day'`,
    [bob.id, assessment],
  );
});

describe('Simple reports', () => {
  test('fields come in category order, each one runs, and none is private', async () => {
    const { data: fields } = await fieldsOf();
    expect([...new Set(fields.map(({ category }) => category))]).toEqual([
      'Participant',
      'Registration',
      'Evaluation 1',
      'Competition 1',
      'Program',
      'Milestone',
    ]);
    expect(JSON.stringify(fields)).not.toMatch(/mood|feel|note|survey|message|password/i);

    const all = await run({ fields: fields.map(({ key }) => key) });
    expect(all.body.meta.columns).toHaveLength(fields.length);
    expect(JSON.stringify(all.data)).not.toContain('secret');

    const samples = {
      text: 'a',
      number: '1',
      boolean: 'Yes',
      date: '2027-01-01',
      datetime: '2027-01-01',
    };
    const filters = fields.map(({ key, type }) => ({
      field: key,
      sign: 'is not',
      value: samples[type],
    }));
    for (let start = 0; start < filters.length; start += 20) {
      expect(
        (await run({ fields: ['email'], filters: filters.slice(start, start + 20) })).status,
      ).toBe(200);
    }

    for (const field of [
      'feels_value',
      'notes',
      'password_hash',
      `evaluation_${assessment}.mood`,
    ]) {
      expect((await run({ fields: [field] })).status).toBe(422);
      expect(
        (await run({ fields: ['email'], filters: [{ field, sign: 'is', value: '-1' }] })).status,
      ).toBe(422);
    }
  });

  test.for([
    ['points', '<', '15', 'Lead Local'],
    ['points', '<=', '15', 'Bob Lead Local'],
    ['points', '>', '15', 'Ann'],
    ['points', '>=', '15', 'Ann Bob'],
    ['points', 'between', '1', 'Bob'],
    ['first_name', 'is', 'BOB', 'Bob'],
    ['first_name', 'starts with', 'l', 'Lead Local'],
    ['first_name', 'starts with', '%', ''],
    ['first_name', 'is', "x' or '1'='1", ''],
    ['location', 'is not', 'Depot', 'Bob Lead'],
    ['day_logs', '>', '1', 'Ann'],
  ])('%s %s %s', async ([field, sign, value, names]) => {
    const filters = [{ field, sign, value, value_to: '15' }];
    expect((await run({ fields: ['first_name'], filters })).data.join(' ')).toBe(names);
  });

  test('filters are all applied, and a bad one is named', async () => {
    const filters = [
      { field: 'points', sign: '>', value: '0' },
      { field: 'competition_1.on_team', sign: 'is', value: 'No' },
    ];
    expect((await run({ fields: ['first_name'], filters })).data).toEqual([['Bob']]);
    const bad = await run({
      fields: ['email'],
      filters: [...filters, { field: 'registered_on', sign: '<', value: 'soon' }],
    });
    expect(Object.keys(bad.body.fields)).toEqual(['filters.2.value']);
  });

  test("a log after midnight in Paris is on the new year's day", async () => {
    const { data } = await run({
      fields: ['first_name', 'recorded_on', 'recorded_at', 'week'],
      filters: [{ field: 'day_logs', sign: '>', value: '0' }],
      min_date: '2027-01-01',
    });
    expect(data).toEqual([
      ['Bob', '2027-01-01', expect.stringMatching(/^2027-01-01 00:3\d:\d\d$/), 1],
    ]);
  });

  test('a run keeps to its evaluation, its location, its page and the area of its caller', async () => {
    const minutes = (await fieldsOf()).data.find(
      ({ display_name }) => display_name === 'Initial Assessment: Minutes a day',
    );
    expect(
      (await run({ fields: ['first_name', minutes.key], evaluation_definition_id: assessment }))
        .data,
    ).toEqual([['Bob', 25]]);

    const fields = ['first_name'];
    expect((await run({ fields, top_level_location: north })).data.join()).toBe('Ann,Local');
    expect((await run({ fields }, program.people.local)).data.join()).toBe('Ann,Local');
    const second = await run({ fields }, lead, '?page=2&page_size=3');
    expect([second.data, second.body.meta.total_records]).toEqual([[['Local']], 4]);
  });
});

describe('exports', () => {
  test('text stays text, and numbers stay numbers', async () => {
    await query(
      `insert into point_entries (user_id, recorded_on, source, source_key, label, points, created_at)
       values ($1, '2026-12-01', 'bonus', 'correction', 'Correction', -10, now())`,
      [program.people.ann.id],
    );
    const fields = ['identifier', 'competition_1.team_name', 'day_points'];
    const answer = await lead.post(`${base}/export`, { fields, max_date: '2026-12-01' });
    expect(answer.bytes.toString()).toBe(
      `\uFEFFEmployee ID,Team Name,Points That Day\r\n"=""00123""",'=1+1,-10\r\n`,
    );
  });

  test('entries and stats keep to the scope, and leave a trace', async () => {
    const entries = csv(await lead.get('/api/export/entries?min_date=2027-01-01'));
    expect(entries.find((row) => row[0] === 'Bob')).toContain('2027-01-01');
    const stats = csv(await program.people.local.get('/api/export/stats'));
    expect(stats.map((row) => row[0])).toEqual(['First Name', 'Ann', 'Local']);

    const elsewhere = `/api/export/stats?promotion_id=${other.promotion.id}`;
    expect((await lead.get(elsewhere)).status).toBe(404);
    expect(
      (await (await new Client(DASHBOARD).signIn('lead@example.com')).get(elsewhere)).status,
    ).toBe(404);
    expect(csv(await master.get(elsewhere))).toHaveLength(2);
    const traces = await query(
      `select about from audit_entries where actor_id = $1 and call like '%/api/export/%'`,
      [lead.id],
    );
    expect(traces).toEqual([{ about: 'Entries' }]);
  });
});

describe('saved reports', () => {
  const draft = (name: string) => ({ name, fields: ['email'] });

  test('overwriting and deleting go by who made the report', async () => {
    const { local } = program.people;
    const byDefault = (await master.post('/api/promotions/1/reports', draft('Everywhere'))).data;
    const byMaster = (await master.post(base, draft('By a Master'))).data;
    const byLocal = (await local.post(base, draft('By a region'))).data;
    expect([byDefault, byMaster, byLocal].map(({ is_custom }) => is_custom)).toEqual([
      false,
      true,
      true,
    ]);

    for (const [who, { id }] of [
      [lead, byDefault],
      [lead, byMaster],
      [local, byLocal],
    ]) {
      expect((await who.put(`${base}/${id}`, draft('Mine'))).status).toBe(403);
      expect((await who.delete(`${base}/${id}`)).status).toBe(403);
    }
    const theirs = `/api/promotions/${other.promotion.id}/reports`;
    expect((await other.people.zed.get(`${theirs}/${byDefault.id}`)).status).toBe(200);
    expect((await other.people.zed.post(`${theirs}/${byLocal.id}/run`, {})).status).toBe(404);

    const { revision } = byLocal;
    expect(
      (await lead.put(`${base}/${byLocal.id}`, { ...draft('Renamed'), revision })).status,
    ).toBe(200);
    expect((await lead.put(`${base}/${byLocal.id}`, { ...draft('Stale'), revision })).status).toBe(
      409,
    );
    expect((await lead.post(base, draft('renamed'))).body.fields).toHaveProperty('name');
    expect((await lead.delete(`${base}/${byLocal.id}`)).status).toBe(200);
    expect((await master.delete(`${base}/${byDefault.id}`)).status).toBe(200);
  });

  test('a copy takes the custom reports, less the columns that it lacks', async () => {
    await lead.post(base, { name: 'Teams', fields: ['first_name', 'competition_1.team_name'] });
    await copyCustomReports(program.promotion.id, other.promotion.id);
    const theirs = `/api/promotions/${other.promotion.id}/reports`;
    const copy = (await other.people.zed.get(theirs)).data.find(({ name }) => name === 'Teams');
    expect((await other.people.zed.post(`${theirs}/${copy.id}/run`, {})).data).toEqual([['Zed']]);
  });

  test('every default Simple report runs', async () => {
    const all = (await lead.get(base)).data.filter(
      (report) => !report.is_custom && report.report_type === 'Simple',
    );
    expect(all.length).toBeGreaterThan(3);
    for (const { id } of all) expect((await lead.post(`${base}/${id}/run`, {})).status).toBe(200);
  });
});

describe('SQL reports', { timeout: 120_000 }, () => {
  test('only a Master writes or reads SQL', async () => {
    const report = await named('Popular');
    expect((await run({ sql: 'select 1' })).status).toBe(403);
    expect((await lead.post(`${base}/${report.id}/run`, { sql: 'select 1' })).status).toBe(403);
    expect(
      (await lead.post(base, { name: 'Mine', report_type: 'SQL', sql: 'select 1' })).status,
    ).toBe(403);
    expect((await lead.get(`${base}/${report.id}`)).data.sql).toBe('');
  });

  test("the tables hold the caller's scope alone, and the placeholders are filled in", async () => {
    const tables = (await master.get('/api/reporting_tables')).data;
    expect(JSON.stringify(tables.map(({ columns }) => columns))).not.toMatch(
      /mood|feel|note|rating|password/,
    );
    const people = tables
      .filter(({ columns }) => columns[0].name === 'participant_id')
      .map(({ name }) => `select participant_id from ${name}`)
      .join(' union ');
    const defaults = (await master.get(base)).data
      .filter(({ sql }) => sql)
      .map(({ sql }) => `(select count(*) from (${sql}) report)`);
    const sql = `select (select string_agg(first_name, ' ' order by id) from participants),
      array(${people})::text, :promotion_id, :organization_id, :reseller_id, :location_id,
      :top_level_location_id, :reported_on_min, :reported_on_max,
      timestamptz '2026-12-31T23:30Z', ${defaults.join(' + ')} > 0`;
    const saved = (await master.post(base, { name: 'Scope', report_type: 'SQL', sql })).data;

    const { id, organization } = await promotionById(program.promotion.id);
    const answer = await program.people.local.post(`${base}/${saved.id}/run`, {
      location: depot,
      max_date: '2027-01-02',
    });
    expect(answer.error ?? answer.data).toEqual([
      [
        'Ann Local',
        `{${program.people.ann.id}}`,
        id,
        organization.id,
        organization.reseller_id,
        depot,
        north,
        '2026-12-28',
        '2027-01-02',
        '2027-01-01 00:30:00',
        true,
      ],
    ]);
  });

  test('text reaches the tables unchanged, and a result stops at the row limit', async () => {
    const name = 'Zoë "O\\\\Neil", (jr)\n\\.\n';
    await query('update users set last_name = $1 where id = $2', [name, program.people.bob.id]);
    const sql = `select last_name, generate_series(1, 60000) from participants where first_name = 'Bob'`;
    const answer = await master.post(`${base}/export`, { sql });
    expect(csv(answer)[1]).toEqual([name, '1']);
    expect([csv(answer).length, answer.headers['x-row-limit-reached']]).toEqual([50_001, 'true']);
  });

  test('the live tables are not there, and only two reports run at once', async () => {
    const answers = await Promise.all(
      [
        'select password_hash from users',
        'select rating from survey_ratings',
        'select feels_value from entry_activities',
      ].map((sql) => run({ sql }, master)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([422, 422, 429]);
    expect(answers.filter(({ error }) => error.includes('does not exist'))).toHaveLength(2);
  });

  test('a query that writes, sleeps, changes role or overreaches fails cleanly', async () => {
    for (const sql of ['update participants set email = null', 'select 1; set role postgres']) {
      expect((await run({ sql }, master)).error).toContain('one SELECT');
    }
    const template = await emptyDatabase();
    await inSandbox(async ({ ask }) => {
      await ask({ type: 'open', template });
      await ask({ type: 'create-table', name: 'works', columns: { id: 'integer' } });
      const limits = { rows: 100, columns: 2, megabytes: 1 };
      const select = (text: string, seconds?: number) =>
        ask({ type: 'select', text, values: [], timeZone: 'UTC', limits }, seconds);

      for (const [text, reason] of [
        ['with gone as (delete from works returning id) select * from gone', 'data-modifying'],
        ['select 1 as id into mine', 'columns'],
        ['select * from works for update', 'read-only|permission denied'],
        ['select pg_sleep(60)', 'permission denied'],
        [`select set_config('role', 'postgres', true)`, 'permission denied'],
        [`select query_to_xml('select 1', true, true, '')`, 'permission denied'],
        ['select rolpassword from pg_authid', 'permission denied'],
        [`select pg_read_file('PG_VERSION')`, 'permission denied'],
        [`select repeat('x', 20000) from generate_series(1, 100)`, 'over 1 MB'],
        [`select repeat('x', 900000000)`, 'memory'],
      ]) {
        await expect(select(text), text).rejects.toThrow(new RegExp(reason));
      }
      const endless =
        'with recursive n as (select 1 union all select 1 from n) select count(*) from n';
      await expect(select(endless, 0.2)).rejects.toThrow('took over');
    });
  });
});
