import { eq, getTableName } from 'drizzle-orm';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import yauzl from 'yauzl';
import { Client, DASHBOARD } from '../../test/client';
import { mailTo, tokensMailedTo } from '../../test/mail';
import { picture } from '../../test/pictures';
import { createProgram, createStaff, type Program } from '../../test/program';
import { useSite } from '../../test/site';
import { listen } from '../../test/socket';
import { addDays } from '../calendar/days';
import { galleryExports, notices } from '../dashboard/tables';
import { DEMO_PASSWORD } from '../demo/accounts';
import { eligibilities } from '../eligibility/tables';
import { fileKey, findFile } from '../files/files';
import { files } from '../files/tables';
import { mailMessages } from '../mail/tables';
import { paintingFolder } from '../paintings/outputs';
import { paintings } from '../paintings/tables';
import { clearCaches } from '../platform/cache';
import { db, onlyRow, query } from '../platform/database/database';
import { fileStore } from '../platform/file-store';
import { allPersonalData } from '../privacy/download';
import { startDuePurges } from '../privacy/purge';
import { referencesTo } from '../privacy/references';
import { discardUnusedUploads } from '../privacy/unused-uploads';
import { locations, promotions } from '../promotions/tables';
import { confirmEmail } from '../registration/verification';
import { sessions } from '../sessions/tables';
import { createUser } from '../users/create';
import { users } from '../users/tables';
import { works } from '../works/tables';

useSite();

const flags = { is_wall_enabled: true, is_buddy_feature_displayed: true };
let program: Program;
let master: Client;

beforeAll(async () => {
  program = await createProgram({
    flags,
    users: [
      { name: 'ann', quizzes: 1, logs: 1 },
      { name: 'bob' },
      { name: 'cora', role: 'Coordinator' },
      { name: 'lou', role: 'Location Coordinator' },
    ],
  });
  master = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
});

/** Opens a one-use link as the shell does. */
async function follow(link: string, client = new Client(new URL(link).hostname)) {
  const token = new URL(link).hash.slice(1);
  return { client, answer: await client.post('/api/session_links/redeem', { token }) };
}

const sessionOf = async (client: Client) => (await client.get('/api/session')).data;
const account = (id: number) => `/api/users/${id}/account`;
const auditOf = async (search: string) => (await master.get(`/api/audit_entries?${search}`)).data;
const upload = async (client: Client) =>
  (await client.upload(await picture().png().toBuffer())).data.files[0].id;

// Not `drainJobs`, which would also wait for the fixtures' paintings.
const eventually = (check: () => Promise<unknown>) => vi.waitFor(check, { timeout: 30_000 });
const leavesTheStore = (key: string) =>
  eventually(async () => expect(await fileStore().get(key)).toBeUndefined());

async function impersonate({ id }: Client, by = master) {
  return (await follow((await by.post(`/api/users/${id}/impersonate`)).data.url)).client;
}

async function unzip(bytes: Buffer) {
  const contents: Record<string, Buffer> = {};
  const zip = await yauzl.fromBufferPromise(bytes);
  for await (const entry of zip.eachEntry()) {
    contents[entry.fileName] = Buffer.concat(
      await (await zip.openReadStreamPromise(entry)).toArray(),
    );
  }
  return contents;
}

async function tablesMentioning(pattern: string) {
  const found: string[] = [];
  for (const { name } of await query<{ name: string }>(
    `select tablename::text as name from pg_tables where schemaname = 'public'`,
  )) {
    const rows = await query(`select 1 from "${name}" t where t::text ~* $1 limit 1`, [pattern]);
    if (rows.length > 0) found.push(name);
  }
  return found;
}

describe('session links', () => {
  test('carry a coordinator to the dashboard and back, once each', async () => {
    const { cora } = program.people;
    const { url } = (await cora.post('/api/session_links', { path: '/coordinator' })).data;
    expect((await follow(url, new Client(program.host))).answer.status).toBe(422);
    const tries = await Promise.all([follow(url), follow(url)]);
    expect(tries.map(({ answer }) => answer.status).sort()).toEqual([200, 422]);
    const { client, answer } = tries.find((each) => each.answer.status === 200);
    expect(answer.data.path).toBe('/coordinator');
    expect(await sessionOf(client)).toMatchObject({ host: 'dashboard', user: { id: cora.id } });

    const cookies = { ...cora.cookies };
    const back = await follow((await client.post('/api/session_links', {})).data.url, cora);
    expect(back.answer.status).toBe(200);
    expect(cora.cookies).toEqual(cookies);
  });

  test('give a session that ends when the first one does, whatever the clocks say', async () => {
    const past = await createProgram({
      starts_on: '2020-01-06',
      now: '2020-01-08T17:00:00Z',
      users: [{ name: 'hopper', role: 'Coordinator' }],
    });
    const { hopper } = past.people;
    const theirs = eq(sessions.user_id, hopper.id);
    await db()
      .update(sessions)
      .set({ expires_at: new Date('2020-01-08T18:00:00Z') })
      .where(theirs);
    const { client } = await follow((await hopper.post('/api/session_links', {})).data.url);
    const back = await follow((await client.post('/api/session_links', {})).data.url);
    expect((await sessionOf(back.client)).user.id).toBe(hopper.id);
    await past.setClock('2020-01-08T18:10:00Z');
    expect((await sessionOf(back.client)).user).toBeNull();
  });

  test('stay on the site, expire, and end with the session that asked', async () => {
    for (const path of ['//example.com', '/\\example.com', 'https://example.com', '/\t/x']) {
      expect((await master.post('/api/session_links', { path })).status).toBe(422);
    }
    const cora = await new Client(program.host).signIn('cora@example.com');
    const { url } = (await cora.post('/api/session_links', {})).data;
    await cora.post('/api/logout');
    expect((await follow(url)).answer.status).toBe(422);

    const other = await createProgram();
    const late = await master.post('/api/session_links', { promotion_id: other.promotion.id });
    await query(`update session_links set expires_at = expires_at - interval '2 minutes'`);
    expect((await follow(late.data.url)).answer.status).toBe(422);
  });
});

describe('accounts', () => {
  test('a coordinator unlocks and sends resets in their scope, and never upwards', async () => {
    const { bob, cora, lou, ann } = program.people;
    const values = { promotion_id: program.promotion.id, name: 'Dock', sequence: 1 };
    const { id: location_id } = onlyRow(await db().insert(locations).values(values).returning());
    clearCaches();
    for (const { id } of [bob, cora, lou]) await master.put(account(id), { location_id });
    const signIn = (password: string) =>
      new Client(program.host).post('/api/authenticate', { email: 'bob@example.com', password });
    for (let count = 0; count < 5; count += 1) await signIn('wrong');
    expect((await signIn(DEMO_PASSWORD)).status).toBe(423);
    expect((await master.get(account(bob.id))).data.is_locked).toBe(true);

    for (const { id } of [ann, cora, master]) {
      expect((await lou.post(`/api/users/${id}/unlock`)).status).toBe(404);
    }
    expect((await lou.post(`/api/users/${bob.id}/unlock`)).status).toBe(200);
    expect((await signIn(DEMO_PASSWORD)).status).toBe(200);
    await cora.post(`/api/users/${bob.id}/send_reset`);
    expect(await tokensMailedTo(bob, 'bob@example.com', 'reset_password')).toHaveLength(1);
  });

  test('a new user is invited and found, and a change of role takes effect', async () => {
    const list = `/api/promotions/${program.promotion.id}/users`;
    const given = { email: ' Zoe@Example.com', first_name: 'Zoë', last_name: '100%' };
    const { data: zoe } = await master.post(list, given);
    expect((await master.post(list, given)).body.fields).toHaveProperty('email');
    expect((await master.get(`${list}?search=ZOE+%25`)).data).toMatchObject([{ id: zoe.id }]);
    const [thing] = await tokensMailedTo(program.visitor, zoe.email, 'reset_password');
    await program.visitor.put('/api/users/password_reset', { thing, password: DEMO_PASSWORD });

    const change = (role: string, revision?: string) =>
      master.put(account(zoe.id), { role, revision });
    expect((await change('Master')).body.fields).toHaveProperty('role');
    expect((await change('Location Coordinator')).body.fields).toHaveProperty('location_id');
    await change('Coordinator', zoe.revision);
    const onDashboard = await new Client(DASHBOARD).signIn(zoe.email);
    expect((await change('User', zoe.revision)).status).toBe(409);
    await change('User');
    expect((await sessionOf(onDashboard)).user).toBeNull();
    expect(await auditOf('search=zoe+coordinator+to+user')).toMatchObject([
      { about: 'Coordinator to User', actor: { id: master.id }, about_user: { id: zoe.id } },
      { about: 'User to Coordinator' },
    ]);

    await master.put(account(zoe.id), { email: 'zed@example.com' });
    expect((await mailTo(program.visitor, zoe.email))[0].subject).toMatch('address was changed');
  });

  test('a demoted Coordinator leaves the list, and verifying again gives nothing back', async () => {
    const email = 'dee@example.com';
    const { promotion, people } = await createProgram({
      coordinators: [email, 'next@example.com'],
      users: [{ name: 'dee', role: 'Coordinator' }],
    });
    const { dee } = people;
    await master.put(account(dee.id), { role: 'User' });
    for (const address of ['away@example.com', email]) {
      await dee.put(`/api/users/${dee.id}`, { email: address, current_password: DEMO_PASSWORD });
    }
    await confirmEmail(dee.id);
    expect((await sessionOf(dee)).user).toMatchObject({ email, role: 'User' });
    const { data } = await master.get(`/api/promotions/${promotion.id}/settings`);
    expect(data.coordinators).toEqual(['next@example.com']);
  });

  test('a Super Coordinator reaches what is assigned, and a Master always remains', async () => {
    const email = await createStaff('Super Coordinator', program);
    const staff = await new Client(DASHBOARD).signIn(email);
    const promotion = `/api/promotions/${program.promotion.id}`;
    await master.put(account(staff.id), { super_coordinator_promotions: [] });
    expect((await staff.get(promotion)).status).toBe(404);
    await master.put(account(staff.id), { super_coordinator_promotions: [program.promotion.id] });
    expect((await staff.get(promotion)).status).toBe(200);

    for (const { id } of (await master.get('/api/staff?role=Master')).data) {
      if (id !== master.id) await master.delete(`/api/users/${id}`);
    }
    expect((await master.put(account(master.id), { role: 'Poster' })).error).toMatch('last Master');
    const own = { current_password: DEMO_PASSWORD };
    expect((await master.post(`/api/users/${master.id}/erase`, own)).error).toMatch('last Master');
  });

  test('a correction counts once, and a removed work keeps its points', async () => {
    const { ann } = program.people;
    const correct = (points: number, client_key: string) =>
      master.post(`/api/users/${ann.id}/point_corrections`, { points, reason: 'Typo', client_key });
    await Promise.all([correct(-10, 'a'), correct(-10, 'a')]);
    expect((await correct(-6, 'b')).body.fields).toHaveProperty('points');
    const { data: week } = await ann.get(`/api/users/${ann.id}/entries`);
    expect(week.flatMap((day) => day.extra_points)).toContainEqual({
      source: 'correction',
      label: 'Typo',
      points: -10,
    });

    expect((await master.get(account(ann.id))).data.has_current_work).toBe(true);
    await master.delete(`/api/users/${ann.id}/current_work`);
    expect((await master.get(account(ann.id))).data).toMatchObject({
      total_points: 5,
      has_current_work: false,
    });
    expect((await sessionOf(ann)).user.total_points).toBe(5);
  });
});

describe('impersonation', () => {
  test('shows nothing private, changes no credentials, and is audited', async () => {
    const { ann, bob } = program.people;
    const day = program.promotion.starts_on;
    await ann.put(`/api/entries/${day}`, { notes: 'A secret' });
    const { last_login_at } = (await master.get(account(ann.id))).data;
    const guest = await impersonate(ann);
    const { events } = await listen(guest);
    const message = { content: 'A secret' };
    const { data: talk } = await bob.post('/api/conversations', { members: [ann.id], message });

    const session = await sessionOf(guest);
    expect(session).toMatchObject({
      user: { id: ann.id },
      tags: expect.arrayContaining(['Impersonated']),
    });
    expect(session.counters).not.toHaveProperty('messages');
    expect(session.counters.notifications).toBe((await sessionOf(ann)).counters.notifications - 1);
    expect(JSON.stringify((await guest.get('/api/notifications')).data)).not.toMatch('Bob');
    const own = `/api/users/${ann.id}`;
    const [entry] = (await guest.get(`${own}/entries/week/1`)).data;
    expect(entry).toMatchObject({ notes: '', entry_activities: [{ feels_value: null }] });

    const log = `/api/entries/${day}/activities/${entry.entry_activities[0].activity_id}`;
    const current_password = DEMO_PASSWORD;
    const refused = await Promise.all([
      ...['conversations', 'what_helps', 'survey_results', 'data'].map((part) =>
        guest.get(`${own}/${part}`),
      ),
      guest.get(`/api/conversations/${talk.id}/messages`),
      guest.put(`/api/entries/${day}`, { notes: '' }),
      guest.put(log, { feels_value: -1 }),
      guest.put(own, { password: 'Another-one-2', current_password }),
      guest.put(own, { email: 'mine@example.com', current_password }),
      guest.post(`${own}/erase`, { current_password }),
      guest.post('/api/survey/responses', {}),
      guest.post('/api/evaluations', {}),
    ]);
    expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 403));

    expect((await guest.put(log, {})).data).toMatchObject({ notes: '' });
    await vi.waitFor(() => expect(events.map(({ name }) => name)).toEqual(['entry.changed']));
    expect((await ann.get(`${own}/entries/week/1`)).data[0]).toMatchObject({
      notes: 'A secret',
      entry_activities: [{ feels_value: 1 }],
    });
    await guest.delete('/api/impersonation');
    expect((await sessionOf(guest)).user).toBeNull();
    expect((await master.get(account(ann.id))).data.last_login_at).toBe(last_login_at);
    const asAnn = { actor: { id: master.id }, acting_as: { name: 'Ann Tester' } };
    expect(await auditOf(`user_id=${ann.id}&page_size=3`)).toMatchObject([
      { ...asAnn, action: 'Stop impersonating' },
      { ...asAnn, call: `PUT ${log}` },
      { action: 'Impersonate a participant', about_user: { id: ann.id } },
    ]);
  });

  test("leads to no other host, and ends with the Master's session", async () => {
    const second = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
    const guest = await impersonate(program.people.cora, second);
    expect((await guest.post('/api/session_links', {})).status).toBe(403);
    const { socket } = await listen(guest);
    await second.post('/api/logout');
    expect((await sessionOf(guest)).user).toBeNull();
    await vi.waitFor(() => expect(socket.connected).toBe(false));
  });
});

describe('personal data', () => {
  test('every column that points at a user is erased or unlinked, and accounted for', async () => {
    const references = await referencesTo('users');
    expect(references.filter(({ on_delete }) => !'cn'.includes(on_delete))).toEqual([]);
    const listed = allPersonalData().map(
      ({ column }) => `${getTableName(column.table)}.${column.name}`,
    );
    expect(listed.sort()).toEqual(
      ['users.id', ...references.map(({ table, column }) => `${table}.${column}`)].sort(),
    );
    const names = allPersonalData().flatMap((part) => ('name' in part ? part.name : []));
    expect(names).toEqual([...new Set(names)]);
  });

  test('the leader of four downloads their data and erases their account', async () => {
    const members = ['quilla', 'bea', 'cy', 'di'];
    const { people, promotion, host, today } = await createProgram({
      flags,
      max_participants: 4,
      competition: { team_size_min: 2, team_size_max: 4, teams: [{ name: 'Four', members }] },
      users: members.map((name) => ({ name, quizzes: 1 })),
    });
    const { quilla, bea, cy } = people;
    const { team_id } = (await sessionOf(bea)).user;
    const roster = { promotion_id: promotion.id, identifier: '007', user_id: quilla.id };
    await db().insert(eligibilities).values(roster);
    const [photo, sent] = [await upload(quilla), await upload(quilla)];
    const inputs = {
      source_file_id: photo,
      aspect: 'square',
      renderer: 'pastel',
      settings: {},
      seed: 1,
    } as const;
    const painting = onlyRow(
      await db()
        .insert(paintings)
        .values({ ...inputs, status: 'ready' })
        .returning(),
    );
    await fileStore().put(`${paintingFolder(painting.id)}/final`, Buffer.from('paint'));
    await db().update(works).set({ painting_id: painting.id }).where(eq(works.user_id, quilla.id));
    const wall = { wallable_type: 'Promotion', wallable_id: promotion.id };
    const post = (await bea.post('/api/posts', { ...wall, content: 'Hello' })).data;
    const write = (from: Client, to: Client[], message: object) =>
      from.post('/api/conversations', { members: to.map(({ id }) => id), message });
    const direct = await write(quilla, [bea], { content: 'See you', image_file_id: sent });
    const group = await write(bea, [cy, people.di], { content: 'Lunch?' });
    const deeds = [
      await bea.post(`/api/conversations/${group.data.id}/users`, {
        operation: 'add',
        members: [quilla.id],
      }),
      await quilla.put(`/api/users/${quilla.id}/photo`, { file_id: photo }),
      await quilla.put(`/api/entries/${today}`, { notes: 'Slept well' }),
      await quilla.post('/api/posts', {
        wallable_type: 'Post',
        wallable_id: post.id,
        content: 'Hi there',
      }),
      await quilla.post('/api/friendships', { friendee_id: cy.id }),
      await quilla.post(`/api/teams/${team_id}/members/${bea.id}/nudge`),
      await master.put(account(quilla.id), { is_wall_expert: true }),
    ];
    expect(deeds.map(({ error }) => error).filter(Boolean)).toEqual([]);

    const zip = await unzip((await quilla.get(`/api/users/${quilla.id}/data`)).bytes);
    const json = (name: string) => JSON.parse(String(zip[`${name}.json`]));
    expect(json('account')).toMatchObject([{ email: 'quilla@example.com' }]);
    expect(json('notes')).toMatchObject([{ notes: 'Slept well' }]);
    expect(json('teams')).toMatchObject([{ name: 'Four', is_leader: true }]);
    expect(json('messages_sent')).toMatchObject([{ content: 'See you' }]);
    expect(json('survey_answers')[0]).toMatchObject({ round: 1 });
    expect(zip[`photos/${photo}.webp`]).toEqual(await fileStore().get(fileKey(photo)));
    expect(String(zip['paintings/work_1.jpg'])).toBe('paint');
    expect(Object.values(zip).join()).not.toMatch(/argon2|_hash|Lunch/);

    const { socket } = await listen(quilla);
    const erase = (current_password: string) =>
      quilla.post(`/api/users/${quilla.id}/erase`, { current_password });
    expect((await erase('wrong')).body.fields).toHaveProperty('current_password');
    expect(await tablesMentioning('quilla')).toEqual(
      expect.arrayContaining(['notifications', 'mail_messages', 'messages']),
    );
    expect((await erase(DEMO_PASSWORD)).status).toBe(200);

    await vi.waitFor(() => expect(socket.connected).toBe(false));
    await expect(new Client(host).signIn('quilla@example.com')).rejects.toThrow('incorrect');
    expect(await tablesMentioning('quilla|Slept well|Hi there')).toEqual([]);
    for (const key of [fileKey(photo), fileKey(sent), `${paintingFolder(painting.id)}/final`]) {
      await leavesTheStore(key);
    }
    const team = (await bea.get(`/api/teams/${team_id}`)).data;
    expect(team).toMatchObject({ member_count: 3, leader: { id: bea.id } });
    const board = await bea.get(`/api/promotions/${promotion.id}/leaderboard`);
    expect(board.body.meta.total_records).toBe(3);
    expect(
      await db().select().from(eligibilities).where(eq(eligibilities.identifier, '007')),
    ).toMatchObject([{ user_id: null }]);
    const opening = await new Client(host).get(`/api/promotions/${promotion.id}/can_register`);
    expect(opening.data.can_register).toBe(true);
    expect((await bea.get(`/api/conversations/${direct.data.id}/messages`)).data).toMatchObject([
      { user_id: null, user_name: 'Former participant', content: 'See you', image: null },
    ]);
    expect((await write(cy, [bea, people.di], { content: 'Still on' })).data.id).toBe(
      group.data.id,
    );
  });

  test("erasure leaves the mail of the address's other accounts", async () => {
    const email = await createStaff('Poster', program);
    await new Client(DASHBOARD).post('/api/users/forgot', { email });
    const names = { first_name: 'Same', last_name: 'Address' };
    const list = `/api/promotions/${program.promotion.id}/users`;
    await master.delete(`/api/users/${(await master.post(list, { email, ...names })).data.id}`);
    expect(await db().select().from(mailMessages).where(eq(mailMessages.to, email))).toMatchObject([
      { subject: 'Reset your password' },
    ]);
  });

  test('a purge erases one promotion on its date, also after it has closed', async () => {
    const ending = await createProgram({
      competition: { team_size_min: 1, teams: [{ name: 'Gone', members: ['purgo'] }] },
      users: [{ name: 'purgo', quizzes: 1 }],
    });
    const { id, logging_ends_on } = ending.promotion;
    for (let count = 0; count < 26; count += 1) {
      await createUser({
        promotion_id: id,
        email: `purgo${count}@example.com`,
        first_name: 'P(',
        last_name: '\\',
      });
    }
    await db().insert(eligibilities).values({ promotion_id: id, identifier: 'purgo' });
    await db()
      .insert(notices)
      .values({ promotion_id: id, message: 'Purgo won', recipient_count: 1 });
    const kept = { promotion_id: id, parts: 1, expires_at: new Date('2100-01-01') };
    const zipped = onlyRow(await db().insert(galleryExports).values(kept).returning());
    const zipKey = `gallery-exports/${zipped.id}/gallery-1.zip`;
    await fileStore().put(zipKey, Buffer.from('zip'));
    const path = `/api/promotions/${id}/retention`;
    expect((await master.put(path, { purge_on: logging_ends_on })).body.fields).toHaveProperty(
      'purge_on',
    );
    const purge_on = addDays(logging_ends_on, 30);
    await master.put(path, { purge_on });
    await db()
      .update(promotions)
      .set({ disabled_on: logging_ends_on })
      .where(eq(promotions.id, id));
    const others = await db().$count(users, eq(users.promotion_id, program.promotion.id));

    await ending.setClock(`${addDays(purge_on, -1)}T17:00:00Z`);
    expect((await master.get(path)).data).toMatchObject({ is_due: false, people: 27 });
    await ending.setClock(`${purge_on}T17:00:00Z`);
    await startDuePurges();
    await eventually(async () =>
      expect(await auditOf(`promotion_id=${id}&search=system`)).toHaveLength(1),
    );
    expect((await master.get(path)).data).toMatchObject({ is_due: true, people: 0 });
    expect(await tablesMentioning('purgo')).toEqual([]);
    await leavesTheStore(zipKey);
    expect(await db().$count(users, eq(users.promotion_id, program.promotion.id))).toBe(others);
  });

  test('an old upload that nothing uses is swept away', async () => {
    const { ann, bob } = program.people;
    const [unused, used] = [await upload(bob), await upload(bob)];
    await bob.post('/api/conversations', { members: [ann.id], message: { image_file_id: used } });
    await db()
      .update(files)
      .set({ created_at: new Date(0) })
      .where(eq(files.owner_id, bob.id));
    const recent = await upload(bob);
    await discardUnusedUploads();
    expect(await findFile(unused)).toBeUndefined();
    await leavesTheStore(fileKey(unused));
    for (const id of [used, recent]) expect(await fileStore().get(fileKey(id))).toBeDefined();
  });
});
