import { eq, getTableName } from 'drizzle-orm';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import yauzl from 'yauzl';
import { account, auditOf, sessionOf } from '../../test/accounts';
import { Client, DASHBOARD } from '../../test/client';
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
import { db, onlyRow, query } from '../platform/database/database';
import { fileStore } from '../platform/file-store';
import { promotions } from '../promotions/tables';
import { createUser } from '../users/create';
import { users } from '../users/tables';
import { works } from '../works/tables';
import { allPersonalData } from './download';
import { startDuePurges } from './purge';
import { referencesTo } from './references';
import { discardUnusedUploads } from './unused-uploads';

useSite();

const flags = { is_wall_enabled: true, is_buddy_feature_displayed: true };
let program: Program;
let master: Client;

beforeAll(async () => {
  program = await createProgram({
    flags,
    users: [{ name: 'ann', quizzes: 1, logs: 1 }, { name: 'bob' }],
  });
  master = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
});

const upload = async (client: Client) =>
  (await client.upload(await picture().png().toBuffer())).data.files[0].id;

// Not `drainJobs`, which would also wait for the fixtures' paintings.
const eventually = (check: () => Promise<unknown>) => vi.waitFor(check, { timeout: 30_000 });
const leavesTheStore = (key: string) =>
  eventually(async () => expect(await fileStore().get(key)).toBeUndefined());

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

  test("erasure rewords other people's waiting mail, whatever the erased name is", async () => {
    const { id: promotion_id } = program.promotion;
    const name = { first_name: 'Your', last_name: 'reset' };
    const { id } = await createUser({ ...name, promotion_id, email: 'namesake@example.com' });
    const words = {
      subject: 'Your reset link',
      text: 'Your reset link',
      html: '<p>Your reset link</p>',
    };
    const to = 'waiting@example.com';
    await db()
      .insert(mailMessages)
      .values({ ...words, promotion_id, to, status: 'queued' });
    await master.delete(`/api/users/${id}`);
    expect(await db().select().from(mailMessages).where(eq(mailMessages.to, to))).toMatchObject([
      { status: 'queued', subject: 'Former participant link' },
    ]);
    expect(await tablesMentioning('Your reset link')).toEqual([]);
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
      expect(await auditOf(master, `promotion_id=${id}&search=system`)).toHaveLength(1),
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
