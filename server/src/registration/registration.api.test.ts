import { describe, expect, test } from 'vitest';
import { Client } from '../../test/client';
import { mailTo, tokensMailedTo } from '../../test/mail';
import { createProgram, type Program } from '../../test/program';
import { useSite } from '../../test/site';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { locations } from '../promotions/tables';
import { memberRegistered } from './events';

useSite();

const PASSWORD = 'Paint-by-9';

async function register({ host }: Program, changes = {}, client = new Client(host)) {
  const answer = await client.post('/api/register', {
    email: 'ada@work.example',
    password: PASSWORD,
    profile: { first_name: 'Ada', last_name: 'Byron' },
    accepts_terms: true,
    ...changes,
  });
  return { ...answer, client };
}

const tagsOf = async (client: Client) => (await client.get('/api/session')).data.tags;
const linkFor = async ({ visitor }: Program, email: string) =>
  (await tokensMailedTo(visitor, email, 'token'))[0];

describe('registering', () => {
  test('makes a signed-in participant, and takes no role or field that it does not ask for', async () => {
    const program = await createProgram({ flags: { is_phone_displayed: true } });
    const { status, data, client } = await register(program, {
      email: '  Ada@Work.Example ',
      role: 'Master',
      profile: { first_name: 'Ada', last_name: 'Byron', phone: '555 0100', gender: 'Female' },
    });

    expect(status).toBe(201);
    expect(data).toMatchObject({
      email: 'ada@work.example',
      role: 'User',
      is_email_verified: false,
      opted_in_individual_leaderboard: false,
      profile: { phone: '555 0100', gender: null },
    });
    expect(await tagsOf(client)).toEqual(expect.arrayContaining(['Tutorial', 'JustStarted']));
    expect((await mailTo(client, data.email))[0].subject).toBe('Welcome to Brushwork');
    expect((await register(program)).body.fields).toEqual({
      email: 'Email has already been taken.',
    });
  });

  test.for([
    [{ password: 'short' }, 'password'],
    [{ email: 'ada@work.example, eve@elsewhere.example' }, 'email'],
    [{ accepts_terms: false }, 'accepts_terms'],
    [{ profile: { first_name: ' ', last_name: 'B' } }, 'profile.first_name'],
    [{ profile: { first_name: 'A', last_name: 'B', time_zone: 'Mars' } }, 'profile.time_zone'],
  ] as const)('refuses %j', async ([changes, field]) => {
    const { status, body } = await register(await createProgram(), changes);
    expect([status, Object.keys(body.fields)]).toEqual([422, [field]]);
  });

  test('needs a location at the bottom of its own tree, where locations are shown', async () => {
    const program = await createProgram({ flags: { is_location_displayed: true } });
    const add = async (name: string, parent_location_id?: number) => {
      const values = { promotion_id: program.promotion.id, name, parent_location_id };
      return onlyRow(await db().insert(locations).values(values).returning()).id;
    };
    const region = await add('North');
    const office = await add('Leeds', region);
    clearCaches();

    const { data } = await program.visitor.get(`/api/promotions/${program.promotion.id}/locations`);
    expect(data).toMatchObject([{ name: 'North', locations: [{ id: office, locations: [] }] }]);
    for (const location_id of [undefined, region, office + 1]) {
      expect((await register(program, { location_id })).body.fields).toHaveProperty('location_id');
    }
    expect((await register(program, { location_id: office })).data.location_id).toBe(office);
  });

  test('leaves nothing behind when a listener refuses the assessment', async () => {
    const program = await createProgram();
    const refusal = invalid('Choose one.', 'assessment.mood');
    const detach = memberRegistered.listener(() => Promise.reject(refusal)).attach();
    const { body } = await register(program).finally(detach);

    expect(body.fields).toEqual({ 'assessment.mood': 'Choose one.' });
    expect(await mailTo(program.visitor, 'ada@work.example')).toEqual([]);
    expect((await register(program)).status).toBe(201);
  });

  test.for([
    [{ is_registration_closed: true }, 'closed'],
    [{ day: 43 }, 'closed'],
    [{ max_participants: 0 }, 'full'],
    [{ launched: false }, 'not_launched'],
  ] as const)('is refused in a program with %j', async ([fixture, reason]) => {
    const program = await createProgram(fixture);
    const state = await program.visitor.get(`/api/promotions/${program.promotion.id}/can_register`);
    expect(state.data).toMatchObject({ can_register: false, reason });
    expect(await register(program)).toMatchObject({ status: 409, error: state.data.message });
  });

  test('gives the last places to just as many of those who ask at once', async () => {
    const program = await createProgram({ max_participants: 3, users: [{ name: 'early' }] });
    const answers = await Promise.all(
      [1, 2, 3, 4, 5, 6].map((n) => register(program, { email: `n${n}@work.example` })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409, 409, 409]);
  });
});

describe('verification', () => {
  const limited = { allowed_email_domains: ['work.example'] };

  test('keeps someone out of a limited program until they use the link to their corrected address', async () => {
    const program = await createProgram(limited);
    expect((await register(program, { email: 'ada@notwork.example' })).status).toBe(422);
    const { client } = await register(program, {
      email: 'adq@work.example',
      opted_in_individual_leaderboard: true,
    });
    const mistyped = await linkFor(program, 'adq@work.example');

    expect((await client.get('/api/session')).data).toMatchObject({
      user: null,
      waiting_email: 'adq@work.example',
    });
    expect((await client.get('/api/studio')).status).toBe(403);

    await client.post('/api/users/send_verification', { email: 'ada@work.example' });
    const token = await linkFor(program, 'ada@work.example');
    const verify = (given: string) =>
      program.visitor.post('/api/users/verify_email', { token: given });
    await client.get(`/verify?token=${token}`);
    expect((await verify(mistyped)).status).toBe(422);
    expect((await verify(token)).status).toBe(200);
    expect((await verify(token)).status).toBe(422);
    expect((await client.get('/api/users/me')).data).toMatchObject({
      email: 'ada@work.example',
      is_email_verified: true,
      opted_in_individual_leaderboard: true,
    });
  });

  test('gives a listed role only to someone who has both the link and the password', async () => {
    const program = await createProgram({ coordinators: ['ada@work.example'] });
    const { client, data } = await register(program);
    const token = await linkFor(program, data.email);
    const verify = (password?: string) =>
      program.visitor.post('/api/users/verify_email', { token, password });

    expect((await verify()).body.fields).toHaveProperty('password');
    expect((await verify('Not-mine-1')).body.fields).toHaveProperty('password');
    expect(await tagsOf(client)).not.toContain('Coordinator');
    await verify(PASSWORD);
    expect(await tagsOf(client)).toContain('Coordinator');
  });

  test("lets a coordinator vouch for their own program's people only", async () => {
    const users = [{ name: 'lead', role: 'Coordinator' as const }];
    const [home, away] = [
      await createProgram({ ...limited, users }),
      await createProgram({ users }),
    ];
    const { client, data } = await register(home);
    const vouch = ({ people, promotion }: Program) =>
      people.lead.post(`/api/promotions/${promotion.id}/users/${data.id}/vouch`);

    expect((await vouch(away)).status).toBe(404);
    expect(await tagsOf(client)).toContain('AwaitingVerification');
    await vouch(home);
    expect(await tagsOf(client)).toContain('SignedIn');
  });
});

describe('before launch', () => {
  test('the pilot password opens one promotion, and signs nobody in', async () => {
    const fixture = {
      launched: false,
      day: -5,
      pilot_password: 'sneak',
      now: '2027-03-01T17:00:00Z',
    };
    const [program, other] = [await createProgram(fixture), await createProgram(fixture)];
    const { visitor } = program;
    const give = (password: string) =>
      visitor.post(`/api/promotions/${program.promotion.id}/authenticate`, { password });

    expect((await give('peek')).error).toBe('Incorrect Pilot Password.');
    expect(await tagsOf(visitor)).not.toContain('Launched');
    await give('sneak');
    expect(await tagsOf(visitor)).toContain('Launched');
    expect(await tagsOf(visitor.on(other.host))).not.toContain('Launched');
    expect((await visitor.get('/api/studio')).status).toBe(401);
    expect((await register(program, {}, visitor.on(program.host))).status).toBe(201);
  });

  test('the calendar file spans the program, with the day after the last as its end', async () => {
    const { visitor, promotion } = await createProgram({ starts_on: '2027-01-04' });
    const { bytes } = await visitor.get(`/api/promotions/${promotion.id}/calendar`);
    expect(bytes.toString().split('\r\n')).toEqual(
      expect.arrayContaining([
        'SUMMARY:Brushwork',
        'DTSTART;VALUE=DATE:20270104',
        'DTEND;VALUE=DATE:20270215',
      ]),
    );
  });
});
