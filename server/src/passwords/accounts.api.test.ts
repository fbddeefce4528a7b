import { describe, expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { mailTo, tokensMailedTo } from '../../test/mail';
import { picture } from '../../test/pictures';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { DEMO_PASSWORD } from '../demo/accounts';
import { atInstant } from '../platform/clock';
import { sign, verify } from '../platform/site-secret';
import { profileChanged } from '../profiles/events';

useSite();

const ANA = 'ana@example.com';
const NEW_PASSWORD = 'Fresh-coat-2';
const START = '2027-03-01T17:00:00Z';
const minutesOn = (minutes: number) => new Date(Date.parse(START) + minutes * 60_000).toISOString();

const program = (fixture = {}) =>
  createProgram({ now: START, users: [{ name: 'ana' }, { name: 'ben' }], ...fixture });
const signIn = (host: string, password: string, more = {}) =>
  new Client(host).post('/api/authenticate', { email: ANA, password, ...more });

async function resetTokens(client: Client, email = ANA) {
  await client.post('/api/users/forgot', { email });
  return tokensMailedTo(client, email, 'reset_password');
}

const reset = (client: Client, thing: string, password = NEW_PASSWORD) =>
  client.put('/api/users/password_reset', { thing, password });

describe('resetting a password', () => {
  test('works once, even for two at a time, and ends the sessions', async () => {
    const { visitor, people, host } = await program();
    const [thing] = await resetTokens(visitor);
    const check = async () =>
      (await visitor.post('/api/users/verify_password_reset', { thing })).data;

    expect(await check()).toMatchObject({ allow: true, email: ANA });
    expect((await reset(visitor, thing, 'weak')).error).toBe(
      'Use 8 to 20 characters, with at least 1 letter, 1 number and 1 symbol.',
    );
    const answers = await Promise.all([reset(visitor, thing), reset(visitor, thing)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
    expect(await check()).toMatchObject({ allow: false, email: null });
    expect((await people.ana.get('/api/users/me')).status).toBe(401);
    expect((await signIn(host, NEW_PASSWORD)).status).toBe(200);
  });

  test('stops working after an hour', async () => {
    const { visitor, setClock } = await program();
    const [thing] = await resetTokens(visitor);
    await setClock(minutesOn(61));
    expect((await reset(visitor, thing)).status).toBe(422);
  });

  test('answers alike for an address with no account, up to and past the limit', async () => {
    const { visitor } = await program();
    const ask = async (email: string) => (await visitor.post('/api/users/forgot', { email })).body;
    for (let count = 0; count < 8; count += 1) {
      expect(await ask('nobody@example.com')).toEqual(await ask(ANA));
    }
    expect(await mailTo(visitor, ANA)).toHaveLength(6);
    expect(await mailTo(visitor, 'nobody@example.com')).toEqual([]);
  });
});

describe('signing in', () => {
  test('five failures lock one account for 15 minutes, or until a reset', async () => {
    const { host, visitor, setClock } = await program();
    const fail = async () => {
      for (let count = 0; count < 5; count += 1) await signIn(host, 'wrong');
    };
    await fail();
    expect((await signIn(host, DEMO_PASSWORD)).status).toBe(423);
    expect((await signIn(host, DEMO_PASSWORD, { email: 'ben@example.com' })).status).toBe(200);
    await setClock(minutesOn(16));
    expect((await signIn(host, DEMO_PASSWORD)).status).toBe(200);

    await fail();
    await reset(visitor, (await resetTokens(visitor))[0]);
    expect((await signIn(host, NEW_PASSWORD)).status).toBe(200);
  });

  test('on the dashboard, offers the accounts that the password opens and no others', async () => {
    const users = [{ name: 'twice', role: 'Coordinator' }];
    const [first, second] = [await program({ users }), await program({ users })];
    const email = 'twice@example.com';
    const ids = [first.people.twice.id, second.people.twice.id];

    const { body } = await signIn(DASHBOARD, DEMO_PASSWORD, { email });
    expect(body.meta.accounts.map(({ id }) => id)).toEqual(ids);
    const chosen = { email, account_id: ids[1] };
    expect((await signIn(DASHBOARD, DEMO_PASSWORD, chosen)).data.id).toBe(ids[1]);

    const dashboard = new Client(DASHBOARD);
    const tokens = await resetTokens(dashboard, email);
    expect(tokens).toHaveLength(2);
    await reset(dashboard, tokens[1]);
    expect((await signIn(DASHBOARD, DEMO_PASSWORD, { email })).body.meta.accounts).toEqual([]);
    expect((await signIn(DASHBOARD, DEMO_PASSWORD, chosen)).status).toBe(401);
  });

  test('an idle session ends after 25 minutes: writes put that off, and reads do not', async () => {
    const { people, setClock } = await program({ flags: { is_timeout_enabled: true } });
    const relaxed = await program();
    await setClock(minutesOn(24));
    expect((await people.ana.get('/api/users/me')).status).toBe(200);
    await people.ben.post('/api/session/keepalive');
    await setClock(minutesOn(26));
    await relaxed.setClock(minutesOn(600));

    expect((await people.ana.get('/api/users/me')).status).toBe(401);
    expect((await people.ben.get('/api/users/me')).status).toBe(200);
    expect((await relaxed.people.ana.get('/api/users/me')).status).toBe(200);
  });
});

describe('settings', () => {
  const change = (client: Client, body: object) => client.put(`/api/users/${client.id}`, body);

  test('a new password or address needs the current password', async () => {
    const { people, host } = await program();
    const { ana } = people;
    const phone = await new Client(host).signIn(ANA);
    const wanted = { email: 'ana@new.example', password: NEW_PASSWORD };

    for (const current_password of [undefined, 'wrong']) {
      const { body } = await change(ana, { ...wanted, current_password });
      expect(Object.keys(body.fields)).toEqual(['current_password']);
    }
    const proven = { ...wanted, current_password: DEMO_PASSWORD };
    expect((await change(ana, { ...proven, email: 'ben@example.com' })).status).toBe(422);
    expect((await phone.get('/api/users/me')).status).toBe(200);

    expect((await change(ana, proven)).data.is_email_verified).toBe(false);
    expect((await ana.get('/api/users/me')).data.email).toBe(wanted.email);
    expect((await phone.get('/api/users/me')).status).toBe(401);
    expect((await mailTo(ana, ANA))[0].subject).toBe('Your email address was changed');
    expect((await signIn(host, NEW_PASSWORD, { email: wanted.email })).status).toBe(200);
  });

  test('a goal is personal, can be given up, and needs its flag', async () => {
    const { ana } = (await program()).people;
    expect((await change(ana, { goal: 700 })).data.goal).toBe(700);
    expect((await change(ana, { goal: 0 })).status).toBe(422);
    expect((await change(ana, { goal: null })).data.goal).toBe(450);
    const fixed = await program({ flags: { is_goal_page_enabled: false } });
    expect((await change(fixed.people.ana, { goal: 700 })).status).toBe(403);
  });

  test('today follows the time zone, and logged days keep their dates', async () => {
    const { ana } = (await program({ users: [{ name: 'ana', quizzes: 1, logs: 3 }] })).people;
    const entries = async () => (await ana.get(`/api/users/${ana.id}/entries?wk=1`)).data;
    const before = await entries();
    await change(ana, { profile: { time_zone: 'Pacific/Auckland' } });

    expect((await ana.get('/api/promotions/current')).data.current_date).toBe('2027-03-02');
    expect(before).not.toHaveLength(0);
    expect(await entries()).toEqual(before);
  });

  test('other domains hear of a change that they show, and of no other', async () => {
    const { ana } = (await program()).people;
    const heard: string[] = [];
    const detach = profileChanged
      .listener(({ before, after }) => heard.push(`${before.first_name} ${after.first_name}`))
      .attach();
    await change(ana, { goal: 500, profile: { first_name: 'Ana' } });
    await change(ana, { profile: { first_name: 'Anita' } });
    detach();
    expect(heard).toEqual(['Ana Anita']);
  });

  test("a photo is for the promotion's members, for as long as it is in use", async () => {
    const { people, visitor } = await program();
    const { ana, ben } = people;
    const stranger = (await program()).people.ana;
    const [{ id: file_id, url }] = (await ana.upload(await picture().png().toBuffer())).data.files;
    const statuses = () =>
      Promise.all([ben, visitor, stranger].map(async (client) => (await client.get(url)).status));

    expect((await ben.put(`/api/users/${ben.id}/photo`, { file_id })).status).toBe(422);
    await ana.put(`/api/users/${ana.id}/photo`, { file_id });
    expect(await statuses()).toEqual([200, 404, 404]);

    const [{ id: profile_image_id, image }] = (await ana.get('/api/profile_images')).data;
    const { data } = await ana.put(`/api/users/${ana.id}/photo`, { profile_image_id });
    expect(data.profile.image).toEqual(image);
    expect(await statuses()).toEqual([404, 404, 404]);
  });
});

test('a signed token keeps to its payload, its purpose and its time', () => {
  const token = sign('leave', 'a~b', new Date(minutesOn(1)));
  atInstant(new Date(START), () => {
    expect(verify('leave', token)).toBe('a~b');
    expect(verify('join', token)).toBeUndefined();
    expect(verify('leave', token.replace(/~\d+~/, '~~'))).toBeUndefined();
  });
  expect(atInstant(new Date(minutesOn(1)), () => verify('leave', token))).toBeUndefined();
});
