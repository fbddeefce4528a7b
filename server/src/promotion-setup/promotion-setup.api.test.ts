import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { collectionStyles, styleCollections } from '../art-supplies/style-tables';
import { stylesOf, teamStylesOf } from '../art-supplies/supplies';
import { behaviors, pointThresholds } from '../behaviors/tables';
import { addDays } from '../calendar/days';
import { competitionsOf } from '../competitions/queries';
import { definitionsOf } from '../evaluations/definitions';
import { customPrompts, evaluationDefinitions } from '../evaluations/tables';
import { db, query } from '../platform/database/database';
import { fileStore } from '../platform/file-store';
import { locations } from '../promotions/tables';
import { users } from '../users/tables';

useSite();

let master: Client;
let masterEmail: string;

beforeAll(async () => {
  masterEmail = await createStaff('Master', await createProgram());
  master = await new Client(DASHBOARD).signIn(masterEmail);
});

const unique = () => `x${randomBytes(5).toString('hex')}`;
const change = ({ id }, changes) => master.put(`/api/promotions/${id}`, changes);
const settingsOf = async ({ id }) => (await master.get(`/api/promotions/${id}/settings`)).data;
const badFields = ({ body }) => Object.keys(body.fields ?? {});
const idsAt = async (client, url) => (await client.get(url)).data.map(({ id }) => id);
const insert = async (table, values) => (await db().insert(table).values(values).returning())[0];
const rowsOf = (table, { id }) => db().select().from(table).where(eq(table.promotion_id, id));

function create(values = {}) {
  const name = unique();
  return master.post('/api/promotions', {
    name,
    subdomain: name,
    organization_name: name,
    reseller_name: name,
    starts_on: '2040-01-02',
    program_length: 42,
    ...values,
  });
}

describe('organizations', () => {
  test('password rules reach registration, and unworkable ones are refused', async () => {
    const { promotion, visitor } = await createProgram();
    const url = `/api/organizations/${promotion.organization.id}`;
    const pattern = 'password_regular_expression_string';
    for (const [changes, field] of [
      [{ password_min_length: 21 }, 'password_max_length'],
      [{ password_min_symbols: 19 }, 'password_max_length'],
      [{ [pattern]: '(' }, pattern],
      [{ [pattern]: '^(a+)+$' }, pattern],
      [{ [pattern]: '[A-Z]' }, 'password_help_message'],
    ]) {
      expect(badFields(await master.put(url, changes))).toEqual([field]);
    }

    await master.put(url, { [pattern]: '[A-Z]', password_help_message: 'Add a capital.' });
    const registration = await visitor.get(`/api/promotions/${promotion.id}/can_register`);
    expect(JSON.stringify(registration.data)).toContain('Add a capital.');
  });

  test('a new one has the usual rules, is made once, and is counted', async () => {
    const reseller_id = (await master.post('/api/resellers', { name: unique() })).data.id;
    const first = await master.post('/api/organizations', { name: 'Acme', reseller_id });
    const again = await master.post('/api/organizations', { name: 'acme', reseller_id });
    await create({ organization_id: first.data.id });

    expect(first.data).toMatchObject({
      password_min_length: 8,
      password_max_length: 20,
      flags: { enable_account_lockouts: true },
    });
    expect(badFields(again)).toEqual(['name']);
    expect((await master.get(`/api/resellers/${reseller_id}`)).data).toMatchObject({
      organizations_count: 1,
      promotions_count: 1,
    });
    expect((await master.get(`/api/organizations?reseller_id=${reseller_id}`)).data).toMatchObject([
      { name: 'Acme', promotions_count: 1 },
    ]);
  });
});

describe('promotions', () => {
  test('one call makes a reseller, an organization and a site', async () => {
    const { data } = await create({ program_length: 56, theme: 'plum' });
    const shown = await new Client(new URL(data.url).hostname).get('/api/promotions/current');
    expect(shown.data).toMatchObject({ ends_on: '2040-02-26', default_goal: 600, theme: 'plum' });
  });

  test('bad input is refused beside its field, and leaves nothing behind', async () => {
    const taken = (await create({ domain: `${unique()}.example.com` })).data;
    const reseller_name = unique();
    for (const values of [
      { subdomain: taken.subdomain.toUpperCase() },
      { subdomain: 'dashboard' },
      { subdomain: 'a.b' },
      { domain: taken.domain },
      { domain: 'other.localhost' },
      { starts_on: '2040-02-30' },
      { launch_on: '2040-01-03' },
      { registration_ends_on: '2039-01-01' },
      { logging_ends_on: '2040-02-11' },
      { program_length: 49 },
      { time_zone: '+02:00' },
      { parent_promotion_id: taken.id },
      { ios_app_link: 'javascript:alert(1)' },
      { coordinators: 'ann@example.com, bob' },
    ]) {
      expect(badFields(await create({ ...values, reseller_name }))).toEqual(Object.keys(values));
    }
    expect((await master.get(`/api/resellers?search=${reseller_name}`)).data).toEqual([]);
  });

  test('of two that ask for one subdomain at once, one gets it', async () => {
    const subdomain = unique();
    const answers = await Promise.all([create({ subdomain }), create({ subdomain })]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 422]);
  });

  test('dates and the goal follow the length, and a stale save is refused', async () => {
    const { data: before } = await create();
    const { revision } = before;
    const longer = await change(before, { program_length: 56, starts_on: '2040-01-09', revision });
    expect(longer.data).toMatchObject({
      launch_on: addDays(before.launch_on, 7),
      ends_on: '2040-03-04',
      logging_ends_on: '2040-03-11',
      default_goal: 600,
    });
    expect((await change(before, { name: 'Mine', revision })).status).toBe(409);
  });

  test('participants get new points, limits, labels and flags', async () => {
    const { promotion, people, today } = await createProgram({
      users: [{ name: 'ann', picture: true, quizzes: 2 }],
    });
    await change(promotion, { entry_points: 25, max_activities_day: 1, wall_label: 'Porch' });
    await change(promotion, { flags: { is_wall_enabled: false } });
    await change(promotion, { flags: { is_phone_displayed: true } });

    const [first, second] = await idsAt(
      people.ann,
      `/api/promotions/${promotion.id}/activities?page_size=0`,
    );
    const log = (id) =>
      people.ann.put(`/api/entries/${today}/activities/${id}`, { feels_value: 1 });
    await log(first);
    expect((await log(second)).status).toBeGreaterThanOrEqual(400);
    expect((await people.ann.get('/api/users/me')).data.total_points).toBe(35);
    expect((await people.ann.get('/api/posts')).status).toBe(403);
    expect((await people.ann.get('/api/promotions/current')).data).toMatchObject({
      wall_label: 'Porch',
      flags: { is_wall_enabled: false, is_phone_displayed: true },
    });
  });

  test('team works take their own style collection', async () => {
    const { data: promotion } = await create();
    const personal = await stylesOf(promotion.id);
    const { id } = await insert(styleCollections, { name: unique() });
    const choose = () => change(promotion, { default_competition_collection_id: id });
    expect(badFields(await choose())).toEqual(['default_competition_collection_id']);
    expect(await teamStylesOf(promotion.id)).toEqual(personal);

    await insert(collectionStyles, { collection_id: id, style_id: personal[3].id, week: 1 });
    await choose();
    expect(await teamStylesOf(promotion.id)).toMatchObject([{ id: personal[3].id }]);
    expect(await stylesOf(promotion.id)).toEqual(personal);
  });

  test('a parent groups children one level deep, and each role lists its own', async () => {
    const program = await createProgram();
    const parent = program.promotion;
    await master.post(`/api/promotions/${parent.id}/make_parent`);
    const { data: child } = await create({ parent_promotion_id: parent.id });
    const signedIn = async (role) => new Client(DASHBOARD).signIn(await createStaff(role, program));

    expect((await master.post(`/api/promotions/${child.id}/make_parent`)).status).toBe(422);
    expect(badFields(await change(parent, { is_parent: false }))).toEqual(['is_parent']);
    expect(
      await idsAt(master, `/api/promotions?parent_promotion_id=${parent.id}&is_active=true`),
    ).toEqual([child.id]);
    expect(await idsAt(await signedIn('Super Coordinator'), '/api/promotions')).toEqual([
      parent.id,
      child.id,
    ]);
    const reseller = await signedIn('Reseller');
    expect(await idsAt(reseller, '/api/promotions')).toEqual([parent.id]);
    expect(await idsAt(reseller, '/api/organizations')).toEqual([parent.organization.id]);
    expect((await reseller.get(`/api/organizations/${child.organization_id}`)).status).toBe(404);
  });

  test("a child that leaves its parent keeps no copies of the parent's items", async () => {
    const { data: parent } = await create();
    await master.post(`/api/promotions/${parent.id}/make_parent`);
    const { data: child } = await create({ parent_promotion_id: parent.id });
    const pages = ({ id }) => `/api/promotions/${id}/custom_content`;
    const faqs = async () =>
      (await master.get(`${pages(child)}?category=faqs&hidden=true&page_size=100`)).data;
    const [fromDefault] = await faqs();
    const added = await master.post(pages(parent), {
      category: 'faqs',
      title: 'Ours',
      group: fromDefault.group,
    });
    await master.put(`${pages(child)}/${added.data.id}`, { title: 'From the parent' });
    await master.put(`${pages(child)}/${fromDefault.id}`, { title: 'From the default' });
    expect(await faqs()).toContainEqual(expect.objectContaining({ title: 'From the parent' }));

    await change(child, { parent_promotion_id: null });
    const left = (await faqs()).map(({ title }) => title);
    expect(left).toContain('From the default');
    expect(left).not.toContain('From the parent');
  });

  test('the coordinator list gives the role to verified addresses, and takes it away', async () => {
    const { promotion, people } = await createProgram({
      users: [{ name: 'ann' }, { name: 'bob' }],
    });
    await db().update(users).set({ email_verified_at: null }).where(eq(users.id, people.bob.id));
    const roles = () =>
      Promise.all(
        [people.ann, people.bob].map(async (who) => (await who.get('/api/users/me')).data.role),
      );

    const saved = await change(promotion, { coordinators: ' ANN@example.com,, bob@example.com' });
    expect(saved.data.coordinators).toEqual(['ann@example.com', 'bob@example.com']);
    expect(await roles()).toEqual(['Coordinator', 'User']);
    await change(promotion, { coordinators: [] });
    expect(await roles()).toEqual(['User', 'User']);
  });

  test('a copy has the set-up, pointing at its own rows, and no people', async () => {
    const { promotion: from } = await createProgram({
      users: [{ name: 'ann', role: 'Coordinator' }],
      competition: { teams: [] },
    });
    const promotion_id = from.id;
    const north = await insert(locations, { promotion_id, name: 'North' });
    await insert(locations, { promotion_id, name: 'Leeds', parent_location_id: north.id });
    const prompt = await insert(customPrompts, {
      promotion_id,
      short_label: 'Why',
      prompt: 'Why?',
      type_of_prompt: 'TEXTBOX',
    });
    const definition = await insert(evaluationDefinitions, {
      promotion_id,
      name: 'Ours',
      days_from_start: 3,
      visible_questions: [`CustomPrompt_${prompt.id}`],
    });
    const [behavior] = await rowsOf(behaviors, from);
    await insert(pointThresholds, { promotion_id, pointable_id: behavior.id, value: 5 });
    await change(from, { entry_points: 15 });
    const field = `evaluation_${definition.id}.prompt_${prompt.id}`;
    const report = {
      name: 'Reasons',
      fields: [field],
      filters: [{ field, sign: 'is', value: 'Fun' }],
    };
    await master.post(`/api/promotions/${from.id}/reports`, report);
    const extra = { name: 'dept', path: 'User:udfs', data_type: 'string' };
    await master.post(`/api/promotions/${from.id}/sso_extras`, extra);

    const starts_on = addDays(from.starts_on, 364);
    const { data: to } = await master.post('/api/promotions/copy', { id: from.id, starts_on });
    expect(to).toMatchObject({
      subdomain: `${from.subdomain}-copy`,
      ends_on: addDays(from.ends_on, 364),
      entry_points: 15,
      participants_count: 0,
      coordinators: [],
    });
    const [top, below] = await rowsOf(locations, to);
    expect(below).toMatchObject({ name: 'Leeds', parent_location_id: top.id });
    const ours = (await definitionsOf(to.id)).find(({ name }) => name === 'Ours');
    expect(ours.questions).toMatchObject([{ prompt: 'Why?', promotion_id: to.id }]);
    const copied = `evaluation_${ours.id}.prompt_${(await rowsOf(customPrompts, to))[0].id}`;
    expect(
      (await master.get(`/api/promotions/${to.id}/reports?search=Reasons`)).data,
    ).toMatchObject([{ fields: [copied], filters: [{ field: copied }] }]);
    expect((await master.get(`/api/promotions/${to.id}/sso_extras`)).data).toMatchObject([extra]);
    const [{ pointable_id }] = await rowsOf(pointThresholds, to);
    expect((await rowsOf(behaviors, to)).find(({ id }) => id === pointable_id)).toMatchObject({
      competition_id: (await competitionsOf(to.id))[0].id,
      start: addDays(behavior.start, 364),
    });
    expect((await settingsOf(from)).locations_count).toBe(2);
  });

  test('every table that a promotion can inherit is copied', async () => {
    const starter = (await master.get('/api/promotions/default')).data;
    const { data: from } = await create();
    const tables = (
      await query(
        `select table_name from information_schema.columns where column_name = 'origin_id' and table_schema = 'public'`,
      )
    ).map(({ table_name }) => table_name);
    for (const table of tables) {
      await query(`insert into ${table} overriding user value
        select (jsonb_populate_record(t, '{"promotion_id": ${from.id}}')).* from ${table} t
        where promotion_id = ${starter.id} limit 1`);
    }
    const { data: to } = await master.post('/api/promotions/copy', { id: from.id });
    for (const table of tables) {
      const rows = await query(`select id from ${table} where promotion_id = ${to.id}`);
      expect([table, rows.length]).toEqual([table, 1]);
    }
  });

  test('a closed launchpad stays open to coordinators only', async () => {
    const { promotion, people, today } = await createProgram({
      day: 10,
      users: [{ name: 'ann' }, { name: 'lead', role: 'Coordinator' }],
    });
    const statuses = async () => [
      (await people.ann.get('/api/studio')).status,
      (await people.lead.get('/api/studio')).status,
    ];
    await change(promotion, { disabled_on: addDays(today, -1) });
    expect(await statuses()).toEqual([403, 403]);
    await change(promotion, { flags: { is_launchpad: true } });
    expect(await statuses()).toEqual([403, 200]);
    expect((await people.lead.get('/api/session')).data.tags).not.toContain('Disabled');
  });

  test("`dt` moves the day for a Master's reads, and for nothing else", async () => {
    const { host, people, today } = await createProgram({
      users: [{ name: 'ann', picture: true, quizzes: 1 }],
    });
    const dt = addDays(today, 9);
    const dayFor = async (client, asked = dt) =>
      (await client.get(`/api/session?dt=${asked}`)).data.promotion.current_date;
    const previewer = await new Client(host).signIn(masterEmail);
    expect(await dayFor(previewer)).toBe(dt);
    expect(await dayFor(previewer, 'soon')).toBe(today);
    expect(await dayFor(people.ann)).toBe(today);

    const [activity] = await idsAt(
      people.ann,
      `/api/promotions/${(await people.ann.get('/api/promotions/current')).data.id}/activities`,
    );
    const log = (day) =>
      people.ann.put(`/api/entries/${day}/activities/${activity}?dt=${dt}`, { feels_value: 1 });
    expect((await log(dt)).status).toBeGreaterThanOrEqual(400);
    expect((await log(today)).status).toBe(200);
  });
});

describe('videos', () => {
  const MOVIE = Buffer.concat([Buffer.from('\0\0\0\x18ftypmp42'), randomBytes(200_000)]);

  function upload({ id }, path, bytes) {
    const form = new FormData();
    form.set('file', new Blob([bytes]), 'my film.mov');
    return master.put(`/api/promotions/${id}/videos/${path}`, form);
  }

  test('each set is saved apart, shown behind its flag and served by range', async () => {
    const { promotion, visitor } = await createProgram();
    await upload(promotion, 'participant/video', MOVIE);
    await upload(promotion, 'learn-more/video', MOVIE);
    const [first, second] = (await upload(promotion, 'learn-more/captions', 'WEBVTT\n')).data;
    expect(first.video_caption_url).toBeNull();
    expect((await visitor.get(first.video_url)).status).toBe(403);

    await change(promotion, { flags: { is_video_enabled: true } });
    expect((await visitor.get('/api/videos')).data).toEqual([first, second]);
    const part = await visitor.request('GET', first.video_url, undefined, {
      range: 'bytes=100-199',
    });
    expect([part.status, part.bytes]).toEqual([206, MOVIE.subarray(100, 200)]);
    expect(String((await visitor.get(second.video_caption_url)).bytes)).toBe('WEBVTT\n');
  });

  test('a wrong or oversized file changes nothing', async () => {
    const { data: promotion } = await create();
    const saved = await upload(promotion, 'participant/video', MOVIE);
    expect((await upload(promotion, 'participant/video', '<html>not a film</html>')).status).toBe(
      422,
    );
    expect((await upload(promotion, 'participant/video', '')).status).toBe(422);
    expect((await upload(promotion, 'learn-more/captions', 'WEBVTT\n')).status).toBe(422);
    const huge = 'WEBVTT\n'.padEnd(1024 * 1024 + 1);
    expect((await upload(promotion, 'participant/captions', huge)).status).toBe(413);
    expect((await master.get(`/api/promotions/${promotion.id}/videos`)).data).toEqual(saved.data);
  });

  test('a file stays for as long as a copy uses it', async () => {
    const { data: from } = await create();
    const [{ video_url }] = (await upload(from, 'participant/video', MOVIE)).data;
    const { data: to } = await master.post('/api/promotions/copy', { id: from.id });
    const storedSize = () => fileStore().size(`videos/${video_url.split('/').at(-1)}`);

    await master.delete(`/api/promotions/${from.id}/videos/participant/video`);
    expect(await storedSize()).toBe(MOVIE.length);
    await master.delete(`/api/promotions/${to.id}/videos/participant/video`);
    expect(await storedSize()).toBeUndefined();
  });
});
