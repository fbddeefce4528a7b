import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { Client, DASHBOARD } from '../../test/client';
import { mailTo } from '../../test/mail';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { auditEntries } from '../audit/tables';
import { eligibilities } from '../eligibility/tables';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { drainJobs } from '../platform/jobs';
import { locations } from '../promotions/tables';
import { saveSubscription } from '../subscriptions/preferences';
import { surveyOf } from '../surveys/survey';
import { surveyRatings, surveyResponses } from '../surveys/tables';
import { users } from '../users/tables';

useSite();

/** Ann and the local coordinator are in Boston, Bob in Raleigh (both East), and Cat in the West. */
async function createOffices(fixture = {}, cast = {}) {
  const roles = {
    boss: 'Coordinator',
    region: 'Regional Coordinator',
    local: 'Location Coordinator',
  };
  const program = await createProgram({
    flags: { is_location_displayed: true },
    users: ['boss', 'region', 'local', 'ann', 'bob', 'cat'].map((name) => ({
      name,
      role: roles[name],
      ...cast[name],
    })),
    ...fixture,
  });
  const promotion_id = program.promotion.id;
  const add = async (name, parent_location_id = null) => {
    const values = { promotion_id, name, parent_location_id, sequence: 1 };
    return (await db().insert(locations).values(values).returning())[0].id;
  };
  const [east, west] = [await add('East'), await add('West')];
  const [boston, raleigh] = [await add('Boston', east), await add('Raleigh', east)];
  const homes = { region: raleigh, local: boston, ann: boston, bob: raleigh, cat: west };
  for (const [name, location_id] of Object.entries(homes)) {
    await db().update(users).set({ location_id }).where(eq(users.id, program.people[name].id));
  }
  clearCaches();
  const at = `/api/promotions/${promotion_id}`;
  return { ...program, ...program.people, at, east, west, boston };
}

const namesIn = ({ data }) => data.map(({ email }) => email.split('@')[0]).sort();
const subjectsTo = async (client, name) =>
  (await mailTo(client, `${name}@example.com`)).map(({ subject }) => subject);

/** A mailing's batches queue each other. */
async function finishMailings() {
  await drainJobs();
  await drainJobs();
}

describe('participants', () => {
  test('each coordinator sees their own area, and can narrow it but not widen it', async () => {
    const { boss, region, local, at, west, boston } = await createOffices();
    const list = `${at}/participants`;

    expect((await boss.get(list)).body.meta.total_records).toBe(6);
    expect(namesIn(await boss.get(`${list}?location=${west}`))).toEqual(['cat']);
    expect(namesIn(await region.get(list))).toEqual(['ann', 'bob', 'local', 'region']);
    expect(namesIn(await region.get(`${list}?location=${boston}`))).toEqual(['ann', 'local']);
    expect(namesIn(await local.get(list))).toEqual(['ann', 'local']);
    expect(namesIn(await local.get(`${list}?search=BOB`))).toEqual([]);
    expect((await region.get(`${list}?location=${west}`)).status).toBe(403);
  });

  test('the prize list has those who reached the goal, as a spreadsheet can take them', async () => {
    const keen = { picture: true, quizzes: 10, logs: 40 };
    const { boss, ann, at } = await createOffices({ day: 25 }, { ann: keen });
    await db().update(users).set({ first_name: '=1+1' }).where(eq(users.id, ann.id));

    expect(namesIn(await boss.get(`${at}/participants?show=reached_goal`))).toEqual(['ann']);
    const file = await boss.get(`${at}/participants/export?show=reached_goal`);
    const lines = file.bytes.toString().trim().split('\r\n');
    expect(lines).toHaveLength(2);
    expect(lines[1]).toMatch(/^'=1\+1 .*,East \/ Boston,,\d{3},Yes,\d{4}-\d\d-\d\d,/);
  });
});

describe('stats', () => {
  test('count the people in scope, against the roster and by week', async () => {
    const cast = {
      ann: { picture: true, quizzes: 2, logs: 16 },
      cat: { picture: true, quizzes: 1, logs: 1 },
    };
    const { boss, region, at, boston, promotion } = await createOffices({}, cast);
    const roster = ['1', '2', '3'].map((identifier) => ({ identifier, location_id: boston }));
    await db()
      .insert(eligibilities)
      .values(roster.map((row) => ({ ...row, promotion_id: promotion.id })));

    const { data } = await boss.get(`${at}/stats`);
    expect(data.totals).toMatchObject({ registered: 6, active: 2, activities_logged: 17 });
    expect(data.weeks).toEqual([
      { week: 1, active: 2, logs: 15 },
      { week: 2, active: 1, logs: 2 },
    ]);
    expect(data.goal.map(({ count }) => count)).toEqual([4, 1, 1, 0, 0, 0]);
    expect(data.feelings).toBeNull();

    const report = (await region.get(`${at}/eop`)).data;
    expect(report.html).toContain('<strong>4 people</strong> registered');
    expect(report.stats.locations).toMatchObject([
      { name: 'Boston', registered: 2, eligible: 3, active: 1 },
      { name: 'Raleigh', registered: 2, eligible: 0, active: 0 },
    ]);
  });

  test('survey figures need five people, and no two of them differ by one', async () => {
    const { boss, local, people, at, east, boston, promotion, today } = await createOffices();
    const [item] = (await surveyOf(promotion.id)).items;
    async function answer(name, round, rating) {
      const user_id = people[name].id;
      const [{ id }] = await db()
        .insert(surveyResponses)
        .values({ user_id, round, taken_on: today })
        .onConflictDoUpdate({
          target: [surveyResponses.user_id, surveyResponses.round],
          set: { round },
        })
        .returning();
      await db().delete(surveyRatings).where(eq(surveyRatings.response_id, id));
      await db().insert(surveyRatings).values({ response_id: id, item_id: item.id, rating });
    }
    const results = async (viewer, query = '') =>
      (await viewer.get(`${at}/stats${query}`)).data.survey.items;
    const easterners = ['boss', 'region', 'local', 'ann', 'bob'];
    for (const name of easterners) await answer(name, 1, 4);
    await answer('cat', 1, 1);

    expect(await results(boss)).toMatchObject([{ people: 6, first: 3.5, latest: null }]);
    expect(await results(boss, `?location=${east}`)).toEqual([]);
    expect(await results(local)).toEqual([]);

    await db().update(users).set({ location_id: boston }).where(eq(users.id, boss.id));
    for (const name of [...easterners, 'cat']) await answer(name, 2, name === 'cat' ? 1 : 6);
    const ofFive = [{ people: 5, first: 4, latest: 6 }];
    expect(await results(boss, `?location=${east}`)).toMatchObject(ofFive);
    expect(await results(boss)).toMatchObject(ofFive);
  });
});

test('a notification reaches its area once, and can be withdrawn', async () => {
  const { boss, region, local, ann, cat, at } = await createOffices();
  const told = async (person) =>
    (await person.get('/api/notifications')).data.filter(({ type }) => type === 'coordinator');

  expect((await boss.post(`${at}/notifications`, { message: ' ' })).error).toBe(
    'Oops, a message is needed.',
  );
  const { data } = await region.post(`${at}/notifications`, { message: 'Walk at noon' });
  await region.post(`${at}/notifications`, { message: 'Walk at noon' });
  expect(data).toMatchObject({ location: 'East', recipient_count: 4 });
  expect(await told(ann)).toMatchObject([{ message: 'Walk at noon' }]);
  expect(await told(cat)).toEqual([]);

  expect((await local.delete(`${at}/notifications/${data.id}`)).status).toBe(403);
  await boss.delete(`${at}/notifications/${data.id}`);
  expect(await told(ann)).toEqual([]);
});

describe('moderation and the gallery', () => {
  const painter = { picture: true, quizzes: 5, logs: 10 };
  async function postArt(person, title) {
    const [, { id }] = (await person.get('/api/studio')).data.works;
    await person.put(`/api/works/${id}`, { public_gallery: true, title });
    return id;
  }

  test("what is reported waits for its author's moderators, whose decisions are audited", async () => {
    const { boss, local, ann, bob, cat, at } = await createOffices({}, { ann: painter });
    const post = (await bob.post('/api/posts', { content: 'Rude words' })).data;
    const art = await postArt(ann, 'Rude picture');
    await cat.put(`/api/posts/${post.id}`, { is_flagged: true });
    await cat.put('/api/works/report', { id: art, is_flagged: true });

    expect((await boss.get(`${at}/flagged`)).data).toHaveLength(2);
    expect((await local.get(`${at}/flagged`)).data).toMatchObject([{ kind: 'art', item_id: art }]);

    await boss.put(`/api/posts/${post.id}`, { is_flagged: false });
    await local.delete(`${at}/flagged/art/${art}`);
    expect((await boss.get(`${at}/flagged`)).data).toEqual([]);
    expect((await cat.get(`/api/works/${art}`)).status).toBe(404);
    expect((await ann.get(`/api/works/${art}`)).status).toBe(200);
    const logged = await db().select().from(auditEntries).where(eq(auditEntries.actor_id, boss.id));
    expect(logged).toMatchObject([{ action: 'Restore a reported post', about_user_id: bob.id }]);
  });

  test('an export holds the unflagged works in scope, behind a mailed link', async () => {
    const cast = { ann: painter, bob: painter, cat: painter };
    const { region, ann, bob, cat, at } = await createOffices({}, cast);
    expect((await region.post(`${at}/gallery_export`, {})).status).toBe(409);
    await postArt(ann, 'Dawn');
    await postArt(cat, 'Far away');
    await ann.put('/api/works/report', { id: await postArt(bob, 'Hidden'), is_flagged: true });

    expect((await region.post(`${at}/gallery_export`, {})).status).toBe(202);
    await finishMailings();
    const [{ text }] = await mailTo(region, 'region@example.com');
    const [link] = text.match(/\/api\/gallery_exports\S+/);
    const zip = await fromBufferPromise((await new Client(DASHBOARD).get(link)).bytes);
    const names = [];
    for await (const { fileName } of zip.eachEntry()) names.push(fileName);
    expect(names).toEqual([expect.stringMatching(/^Ann_.*_Dawn\.jpg$/)]);
    expect((await new Client(DASHBOARD).get(`${link}x`)).status).toBe(410);
  });
});

describe('mail', () => {
  const email = (fields = {}) => ({
    email: {
      subject: 'Hello {{first_name}}',
      body: '<p>See <a href="/tips">the tips</a><script>alert(1)</script></p>',
      delivery_method: 'participants',
      ...fields,
    },
  });
  const mailings = (at) => `${at}/custom_emails/one_time_email`;

  test('filters and areas decide the count, which leaves out the unsubscribed', async () => {
    const competition = { teams: [{ name: 'Larks', members: ['ann', 'cat'] }] };
    const cast = {
      ann: { picture: true, quizzes: 2, logs: 1 },
      bob: { picture: true, quizzes: 2, logs: 18 },
    };
    const { boss, local, cat, at, east } = await createOffices({ competition }, cast);
    const count = async (sender, fields) =>
      (await sender.post(`${at}/one_time_email_recipients`, email(fields))).data?.[0].recipients;

    expect(await count(boss)).toBe(6);
    expect(await count(local)).toBe(2);
    expect(await count(boss, { filters: { location: east, team: 'none' } })).toBe(3);
    expect(await count(boss, { filters: { team: 'any' } })).toBe(2);
    for (const [activity, total] of Object.entries({ never_logged: 4, quiet: 1, active: 1 })) {
      expect(await count(boss, { filters: { activity } }), activity).toBe(total);
    }
    const typed = {
      delivery_method: 'addresses',
      recipients: 'a@b.org; CAT@example.com|a@b.org\n',
    };
    expect(await count(boss, typed)).toBe(2);
    expect(await count(local, typed)).toBeUndefined();
    await saveSubscription(cat.id, { email_unsubscribe_all: true });
    expect([await count(boss), await count(boss, typed)]).toEqual([5, 1]);

    const bad = await boss.post(mailings(at), email({ ...typed, recipients: 'a@b.org, nobody' }));
    expect(bad.error).toMatch(/^Must be a valid email address\./);
  });

  test('everyone on the roster who has not registered gets one invitation with the link', async () => {
    const { boss, ann, at, promotion } = await createOffices();
    const row = (identifier, address, more = {}) => ({
      promotion_id: promotion.id,
      identifier,
      email: address,
      first_name: `<${identifier}>`,
      ...more,
    });
    const many = Array.from({ length: 210 }, (_, n) => row(`n${n}`, `new${n}@example.com`));
    await db()
      .insert(eligibilities)
      .values([
        ...many,
        row('twice', 'new7@example.com'),
        row('no address', null),
        row('claimed', 'work@example.com', { user_id: ann.id }),
        row('unclaimed', 'bob@example.com'),
      ]);

    const invitation = email({ delivery_method: 'roster', body: '<p>Dear {{first_name}}</p>' });
    await boss.post(mailings(at), invitation);
    await boss.post(mailings(at), invitation);
    await finishMailings();

    expect((await boss.get(mailings(at))).data).toMatchObject([
      { status: 'sent', sent_count: 210 },
    ]);
    const received = await mailTo(boss, 'new7@example.com');
    expect(received).toHaveLength(1);
    expect(received[0].html).toContain('Dear &lt;n7&gt;');
    expect(received[0].text).toContain(`${promotion.subdomain}.localhost`);
    expect(received[0].text).toMatch(/\/register$/m);
    expect(await subjectsTo(boss, 'work')).toEqual([]);
  });

  test("a scheduled email can be changed until its hour comes on the promotion's clock", async () => {
    const fixture = { now: '2027-01-12T15:00:00Z', starts_on: '2027-01-04' };
    const { boss, at, setClock } = await createOffices(fixture);
    const send_at = '2027-01-12T10:10';
    const { data } = await boss.post(mailings(at), email({ send_at }));
    const dropped = (await boss.post(mailings(at), email({ send_at, subject: 'Never' }))).data;
    expect(data).toMatchObject({ status: 'queued', send_at: '2027-01-12T15:10:00.000Z' });
    const own = `${mailings(at)}/${data.id}`;
    const change = { ...email({ send_at, subject: 'Hi {{first_name}}' }), revision: data.revision };
    expect((await boss.put(own, change)).status).toBe(200);
    expect((await boss.put(own, change)).status).toBe(409);
    await boss.delete(`${mailings(at)}/${dropped.id}`);

    await setClock('2027-01-12T15:09:00Z');
    await finishMailings();
    expect(await subjectsTo(boss, 'ann')).not.toContain('Hi Ann');
    await setClock('2027-01-12T15:10:00Z');
    await finishMailings();
    const [received] = await mailTo(boss, 'ann@example.com');
    expect(received.subject).toBe('Hi Ann');
    expect(received.html).toMatch(/href="http:[^"]+\/tips"/);
    expect(received.html).not.toContain('script');
    expect(received.headers).toHaveProperty('List-Unsubscribe');
    expect(await subjectsTo(boss, 'ann')).not.toContain('Never');
    expect((await boss.delete(own)).error).toBe('This email has already been sent.');
  });

  test("a quick message stays text, and stays inside its sender's area", async () => {
    const { local, ann, cat } = await createOffices();
    const send = (recipient_id, message) =>
      local.post('/api/send_mail', { email_type: 'friend', recipient_id, message });

    expect((await send('all', '')).error).toBe('Please include a message.');
    expect((await send(cat.id, 'Hello')).status).toBe(409);
    expect((await send(ann.id, '<b>Hello</b>')).data).toEqual({ recipients: 1 });
    await finishMailings();
    expect((await mailTo(local, 'ann@example.com'))[0].html).toContain('&lt;b&gt;Hello');
  });

  test('a Master tests a template on up to ten addresses, and reads it in the outbox', async () => {
    const program = await createProgram();
    const master = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
    const test = (recipients) =>
      master.post(`/api/promotions/${program.promotion.id}/test_email`, {
        key: 'welcome_main',
        recipients,
      });
    const eleven = Array.from({ length: 11 }, (_, n) => `t${n}@example.com`).join();

    expect((await test('')).error).toBe('Recipients cannot be blank');
    expect((await test(eleven)).error).toBe('Test emails are limited to 10 participants.');
    const [id] = (await test('tester@example.com')).data.outbox_ids;
    expect((await master.get('/api/outbox?search=TESTER@')).data).toMatchObject([
      { id, status: 'outbox', subject: expect.stringMatching(/^\[Test\] Welcome to /) },
    ]);
    expect((await master.get(`/api/outbox/${id}`)).data.text).toContain('You have joined, Master.');
  });
});

// Last, because official teams queue paintings, which a later wait for jobs would sit through.
describe('teams', () => {
  const competition = {
    team_size_min: 2,
    team_size_max: 3,
    teams: [
      { name: 'Larks', members: ['ann', 'bob'] },
      { name: 'Owls', members: ['cat'] },
    ],
  };
  async function createTeams(fixture = {}) {
    const offices = await createOffices({ competition, ...fixture });
    const [larks, owls] = (await offices.boss.get(`${offices.at}/teams`)).data;
    return { ...offices, larks: `${offices.at}/teams/${larks.id}`, owls };
  }

  test('a coordinator changes a roster after enrollment has closed', async () => {
    const { boss, local, ann, bob, cat, larks, at, setClock, promotion } = await createTeams();
    await setClock(new Date(Date.parse(promotion.ends_on) + 1.7 * 86_400_000).toISOString());
    await boss.signIn('boss@example.com');

    expect(namesIn(await boss.get(`${larks}/candidates?search=example`))).toEqual([
      'boss',
      'local',
      'region',
    ]);
    expect((await boss.post(`${larks}/members`, { user_id: cat.id })).error).toMatch(/already on/);
    await boss.post(`${larks}/members`, { user_id: local.id });
    expect((await boss.post(`${larks}/members`, { user_id: boss.id })).error).toBe(
      'Larks is full.',
    );
    await boss.put(`${larks}/members/${bob.id}`, { is_leader: true });
    const { data } = await boss.delete(`${larks}/members/${ann.id}`);
    expect(data.team_members.map(({ user_id, is_leader }) => [user_id, is_leader])).toEqual([
      [bob.id, true],
      [local.id, false],
    ]);
    expect((await boss.get(`${at}/teams/summary`)).data).toMatchObject([
      { official: 1, pending: 1, members: 3 },
    ]);
  });

  test('a request is accepted or removed, and an edit from an old revision is refused', async () => {
    const { boss, region, local, larks, at, owls } = await createTeams();
    const team_id = Number(larks.split('/').at(-1));
    await region.post(`/api/users/${region.id}/team_invites`, { team_id });
    await local.post(`/api/users/${local.id}/team_invites`, { team_id });
    const { invites, revision } = (await boss.get(larks)).data;
    await boss.delete(`${larks}/invites/${invites[0].id}`);
    const accepted = await boss.put(`${larks}/invites/${invites[1].id}`, { status: 'A' });
    expect(accepted.data).toMatchObject({ member_count: 3, invites: [] });
    expect((await region.get('/api/users/me')).data.team_name).toBe('Larks');

    expect((await boss.put(larks, { motto: 'Up early', revision })).status).toBe(200);
    expect((await boss.put(larks, { motto: 'Up late', revision })).status).toBe(409);
    expect((await region.get(`${at}/teams/${owls.id}`)).status).toBe(404);
  });

  test('a deleted team frees its members and comes back pending, if its name is free', async () => {
    const { boss, ann, bob, larks } = await createTeams();
    expect((await boss.put(larks, { status: 2 })).data.status).toBe(2);
    expect((await ann.post('/api/teams', { name: 'larks' })).status).toBe(201);
    expect((await boss.put(larks, { status: 0 })).error).toMatch(/already been taken/);

    const { data } = await boss.put(larks, { status: 0, name: 'Swifts' });
    expect(data).toMatchObject({ status: 0, member_count: 0 });
    const asked = await bob.post(`/api/users/${bob.id}/team_invites`, { team_id: data.id });
    expect(asked.status).toBe(409);
    expect((await boss.post(`${larks}/members`, { user_id: bob.id })).data.leader.id).toBe(bob.id);
  });
});
