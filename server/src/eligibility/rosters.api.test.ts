import { eq } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { uploadSheet, workbook } from '../../test/spreadsheets';
import { db } from '../platform/database/database';
import { fileStore } from '../platform/file-store';
import { drainJobs } from '../platform/jobs';
import { users } from '../users/tables';
import { processRosterJob, resumeRuns } from './files/process-job';

useSite();

async function setUp(fixture = {}) {
  const program = await createProgram({
    users: [{ name: 'lead', role: 'Coordinator' }],
    ...fixture,
  });
  const { lead } = program.people;
  const base = `/api/promotions/${program.promotion.id}`;
  const upload = (content: string | Buffer, name?: string) =>
    uploadSheet(lead, `${base}/eligibility_files`, content, name);
  const pathOf = async (content: string) =>
    `/api/eligibility_files/${(await upload(content)).data.id}`;
  async function run(file: string, options = {}) {
    await lead.post(`${file}/process`, options);
    await drainJobs();
    return (await lead.post(`${file}/processing_status`)).data;
  }
  const roster = async (query = '') => (await lead.get(`${base}/eligibilities?${query}`)).data;
  const register = (name: string, more = {}) =>
    new Client(program.host).post('/api/register', {
      email: `${name}@example.com`,
      password: 'Brushwork-1',
      profile: { first_name: name, last_name: 'Tester' },
      accepts_terms: true,
      ...more,
    });
  const master = async () => new Client(DASHBOARD).signIn(await createStaff('Master', program));
  return { ...program, lead, base, upload, pathOf, run, roster, register, master };
}

const VERIFIED = { flags: { is_verification_enabled: true, is_location_displayed: true } };

test('records are added, searched, edited and deleted', async () => {
  const { lead, base, roster, register } = await setUp();
  const add = (body: object) => lead.post(`${base}/eligibilities`, body);
  const { data: zoe } = await add({
    identifier: ' E007 ',
    first_name: 'Zoë',
    email: 'Zoe@Example.com',
  });
  const { data: bo } = await add({ identifier: '8', email: '' });
  expect((await add({ identifier: 'e007' })).error).toBe('Employee ID is already in use.');
  expect((await add({})).body.fields).toEqual({ identifier: 'Employee ID is required.' });
  expect(await roster('search=zoe')).toMatchObject([{ identifier: 'E007', user_id: null }]);

  const change = (last_name: string) =>
    lead.put(`${base}/eligibilities/${zoe.id}`, { last_name, revision: zoe.revision });
  expect((await change('Kay')).data).toMatchObject({
    identifier: 'E007',
    last_name: 'Kay',
    email: 'zoe@example.com',
  });
  expect((await change('Late')).status).toBe(409);

  await register('zoe');
  expect(await roster('registered=true')).toMatchObject([
    { id: zoe.id, registered_as: 'zoe Tester' },
  ]);
  expect((await lead.delete(`${base}/eligibilities/${zoe.id}`)).status).toBe(409);
  await lead.delete(`${base}/eligibilities/${bo.id}`);
  expect(await roster('registered=false')).toEqual([]);

  const other = await setUp();
  expect((await other.lead.get(`${other.base}/eligibilities/${zoe.id}`)).status).toBe(404);
});

describe('verification', () => {
  test('an identifier is checked, reveals nothing alone, and is claimed once', async () => {
    const { lead, base, visitor, pathOf, run, roster, register, master } = await setUp(VERIFIED);
    const { data: boston } = await (await master()).post(`${base}/locations`, { name: 'Boston' });
    await run(await pathOf('\ufeffID,Name,Email,Office\n00123,Ann Lee,ann@example.com,boston\n'));
    const check = (identifier: string, email?: string) =>
      visitor.post(`${base}/eligibilities/validate`, { identifier, email });

    expect(await check(' ')).toMatchObject({ status: 422, error: 'Employee ID is required.' });
    expect(await check('123')).toMatchObject({ status: 404, error: 'Invalid Employee ID.' });
    expect((await check('00123', 'guess@example.com')).data).toEqual({ prefill: null });
    expect((await check('00123', 'ANN@example.com')).data.prefill).toEqual({
      first_name: 'Ann',
      last_name: 'Lee',
      location_id: boston.id,
    });
    expect((await register('nobody')).error).toBe('Employee ID is required.');

    const race = await Promise.all(
      ['a', 'b', 'c'].map((name) => register(name, { identifier: '00123' })),
    );
    expect(race.map(({ status }) => status).sort()).toEqual([201, 422, 422]);
    expect(await db().$count(users, eq(users.location_id, boston.id))).toBe(1);
    expect(await check('00123')).toMatchObject({
      status: 422,
      error: 'Employee ID is already in use.',
    });

    const [{ id, user_id }] = await roster();
    const release = () => lead.post(`${base}/eligibilities/${id}/release`, { user_id });
    await release();
    expect((await register('ann', { identifier: '00123' })).status).toBe(201);
    expect((await release()).status).toBe(409);
  });

  test('guessing is stopped, at registration too', async () => {
    const { lead, base, visitor, register } = await setUp(VERIFIED);
    await lead.post(`${base}/eligibilities`, { identifier: 'right' });
    const check = (identifier: string) =>
      visitor.post(`${base}/eligibilities/validate`, { identifier });
    await Promise.all(Array.from({ length: 99 }, (_, guess) => check(String(guess))));
    expect([(await check('right')).status, (await check('wrong')).status]).toEqual([200, 404]);
    expect((await check('right')).status).toBe(429);
    expect((await register('ann', { identifier: 'right' })).status).toBe(429);
  });
});

describe('files', () => {
  test('the preview says what processing then does', async () => {
    const { lead, pathOf, run, roster } = await setUp();
    await run(
      await pathOf(
        'ID,First,Last,Email\n1,Ann,Lee,\n2,Bo,Ek,\n003,Cy,Oh,\n4,Lea,Dee,lead@example.com\n',
      ),
    );
    const content = 'Surname;ID\nLee;1\nEkdahl;2\nOh;3\n=Nobody;\n';
    const file = await pathOf(content);
    expect(await pathOf(content)).toBe(file);

    const tally = { added: 1, changed: 1, unchanged: 1, rejected: 1 };
    expect((await lead.get(`${file}/preview`)).data).toMatchObject({
      ...tally,
      missing: 1,
      warnings: [expect.stringContaining('has 3, and the roster has 003')],
      changes: [
        { identifier: '2', fields: [{ name: 'Last name', from: 'Ek', to: 'Ekdahl' }] },
        { is_new: true },
      ],
    });
    const rejected = async () => (await lead.get(`${file}/rejected_rows`)).bytes.toString();
    const list = "\ufeffLine,Problem,Surname,ID\r\n5,Employee ID is required.,'=Nobody\r\n";
    expect(await rejected()).toBe(list);

    expect(await run(file, { remove_missing: true })).toMatchObject({
      ...tally,
      removed: 1,
      status: 'completed',
      total_rows: 4,
      rows_processed: 4,
    });
    expect(await roster()).toMatchObject([
      { identifier: '1' },
      { identifier: '2', first_name: 'Bo', last_name: 'Ekdahl' },
      { identifier: '3' },
      { identifier: '4', user_id: lead.id },
    ]);
    expect(await rejected()).toBe(list);
    expect((await lead.get(`${file}/download`)).bytes.toString()).toBe(content);
    await lead.delete(file);
    expect((await lead.get(file)).status).toBe(404);
  });

  test('an unclear file waits for its columns, and a wrong one is refused', async () => {
    const { lead, upload, pathOf, run, roster } = await setUp();
    const file = await pathOf('Ann,007\nBo,008\n');
    expect((await lead.post(`${file}/process`)).status).toBe(409);
    await lead.put(file, { header_line: 0, columns: { identifier: 1, first_name: 0 } });
    expect(await run(file)).toMatchObject({ added: 2, total_rows: 2 });
    expect((await roster())[0]).toMatchObject({ identifier: '007', first_name: 'Ann' });

    expect((await upload('ID\n1', 'roster.pdf')).error).toContain('Incorrect file type');
    expect((await upload(Buffer.alloc(20 * 1024 * 1024 + 1, 'x'))).status).toBe(413);
  });

  /** Runs a file of three batches, and acts just before the second is read. */
  async function interruptedRun(interrupt: (lead: Client, file: string) => Promise<unknown>) {
    const program = await setUp();
    const identifiers = Array.from({ length: 4_100 }, (_, index) => index);
    const file = await program.pathOf(['ID', ...identifiers, 0].join('\n'));
    const { get } = fileStore();
    const spy = vi.spyOn(fileStore(), 'get').mockImplementation(async (key) => {
      if (key.endsWith('rows-1.json')) {
        spy.mockRestore();
        await interrupt(program.lead, file);
      }
      return get(key);
    });
    const stopped = await program.run(file);
    return { ...program, file, stopped };
  }
  const WHOLE = { status: 'completed', rows_processed: 4_101, rejected: 1 };

  test('a run that dies goes on at the next start, and takes no row twice', async () => {
    const { lead, base, file, stopped } = await interruptedRun(() =>
      Promise.reject(new Error('Killed')),
    );
    expect(stopped).toMatchObject({ status: 'processing', rows_processed: 1_999 });

    // The dead job comes back too, beside the one that the start queues.
    await resumeRuns();
    await Promise.all([
      drainJobs(),
      processRosterJob.run({ id: stopped.id, run: 1 }, { isLast: false }),
    ]);
    expect((await lead.get(file)).data).toMatchObject({ ...WHOLE, added: 4_100, unchanged: 0 });
    expect((await lead.get(`${base}/eligibilities/summary`)).data.total).toBe(4_100);
  });

  test('a canceled run stops, and can be started again', async () => {
    const { file, run, stopped } = await interruptedRun((lead, path) =>
      lead.post(`${path}/cancel`),
    );
    expect(stopped).toMatchObject({ status: 'canceled', rows_processed: 1_999 });
    expect(await run(file)).toMatchObject({ ...WHOLE, added: 2_101, unchanged: 1_999 });
  });
});

describe('locations', () => {
  const names = (list) =>
    list.map(({ name, locations }) => (locations.length ? { [name]: names(locations) } : name));

  test('a file adds all that is new, or nothing', async () => {
    const { base, visitor, pathOf, lead, master } = await setUp();
    const admin = await master();
    const send = (content: string | Buffer, query = '', name = 'places.csv') =>
      uploadSheet(admin, `${base}/locations/upload${query}`, content, name);
    const tree = async () => names((await visitor.get(`${base}/locations`)).data);

    expect((await send('Region,Office\nEast,Boston\n,Salem\n')).error).toContain(
      'Line 3: Region is blank',
    );
    expect((await send('Zone,Crew\nEast,Salem\n')).error).toContain('No heading such as');
    expect(await tree()).toEqual([]);

    await send('Our sites\n\nOffice;Notes;Region\nBoston;x;East\nSalem;;West\nBOSTON;;east\n');
    await send(
      await workbook({
        Sites: [
          ['Crew', 'Zone'],
          ['Salem', 'East'],
        ],
      }),
      '?header_line=1&columns=1,0',
      'a.xlsx',
    );
    expect(await tree()).toEqual([{ East: ['Boston', 'Salem'] }, { West: ['Salem'] }]);

    const file = await pathOf('ID,Location\n1,Salem\n2,West > Salem\n3,Mars\n');
    expect((await lead.get(`${file}/preview`)).data).toMatchObject({
      changes: [{ fields: [{ to: 'West › Salem' }] }],
      problems: [
        { reason: expect.stringContaining('Several') },
        { reason: expect.stringContaining('no location "Mars"') },
      ],
    });
  });

  test('the tree is edited, and the leaderboard follows a move', async () => {
    const { base, people, master } = await setUp({
      flags: { is_location_displayed: true, is_show_location_leaderboard: true },
      users: [{ name: 'ann', picture: true, quizzes: 1, logs: 1 }],
    });
    const admin = await master();
    const add = async (name: string, parent_location_id?: number) =>
      (await admin.post(`${base}/locations`, { name, parent_location_id })).data;
    const change = ({ id }, body: object) => admin.put(`${base}/locations/${id}`, body);
    const [east, west] = [await add('East'), await add('West')];
    const [boston, tucson] = [await add('Boston', east.id), await add('Tucson', west.id)];
    await people.ann.put(`/api/users/${people.ann.id}`, { location_id: boston.id });
    const leader = async () => (await people.ann.get(`${base}/location_leaderboard`)).data[0];
    expect(await leader()).toMatchObject({ name: 'East', score: 15 });

    await change(boston, { parent_location_id: west.id, sequence: 0 });
    expect(await leader()).toMatchObject({ name: 'West', score: 15, member_count: 1 });
    expect((await change(boston, { name: 'Stale', revision: boston.revision })).status).toBe(409);
    expect((await change(west, { parent_location_id: boston.id })).error).toContain(
      'inside itself',
    );
    expect((await change(tucson, { name: 'boston' })).error).toContain('already');
    expect((await admin.delete(`${base}/locations/${boston.id}`)).error).toContain('has people');
    expect((await admin.delete(`${base}/locations/${west.id}`)).error).toContain('has locations');

    await admin.post('/api/locations/reorder', { sequence: [west.id, east.id] });
    await change(tucson, { name: 'Tempe' });
    expect(names((await people.ann.get(`${base}/locations`)).data)).toEqual([
      { West: ['Boston', 'Tempe'] },
      'East',
    ]);
    expect((await admin.delete(`${base}/locations/${east.id}`)).status).toBe(200);
  });
});
