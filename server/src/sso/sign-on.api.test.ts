import { generateKeyPairSync } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { mailTo, tokensMailedTo } from '../../test/mail';
import { CLIENT_SECRET, reissue, startOidcProvider } from '../../test/oidc-provider';
import { createProgram } from '../../test/program';
import {
  createSignOnProgram,
  finish,
  join,
  logIn,
  me,
  pathOf,
  problemIn,
  start,
  wait,
} from '../../test/sign-on';
import { useSite } from '../../test/site';
import { DEMO_PASSWORD } from '../demo/accounts';
import { eligibilities } from '../eligibility/tables';
import { clearCaches } from '../platform/cache';
import { config } from '../platform/config';
import { db } from '../platform/database/database';
import { promotions } from '../promotions/tables';

useSite();
afterEach(() => vi.useRealTimers());

type SignOnProgram = Awaited<ReturnType<typeof createSignOnProgram>>;

const tagsOf = async (browser: Client) => (await browser.get('/api/session')).data.tags;

describe('OpenID Connect', () => {
  const named = { given_name: 'Noor', family_name: 'Haddad', email_verified: true };
  const people = {
    noor: { ...named, email: 'noor@example.com', department: 'Design' },
    ann: { ...named, email: 'ann@example.com' },
    annAgain: { ...named, email: 'ann@example.com' },
    unverified: { ...named, email: 'ben@example.com', email_verified: false },
    squatted: { ...named, email: 'typed@example.com' },
  };
  let program: SignOnProgram;
  let provider: Awaited<ReturnType<typeof startOidcProvider>>;
  let earlierReset: string;

  beforeAll(async () => {
    const users = [{ name: 'ann' }, { name: 'ben' }, { name: 'cleo', role: 'Coordinator' }];
    program = await createSignOnProgram({ users });
    await program.visitor.post('/api/users/forgot', { email: 'ben@example.com' });
    [earlierReset] = await tokensMailedTo(program.visitor, 'ben@example.com', 'reset_password');
    provider = await startOidcProvider(program.addresses, people);
    await program.master.put(program.setup, { ...provider.settings, is_sso_enabled: true });
  });
  afterEach(() => {
    provider.alterToken = (token) => token;
  });
  afterAll(() => provider.stop());

  const deliver = async (callback: string) =>
    String((await new Client(DASHBOARD).get(pathOf(callback))).headers.location);

  async function signOn(login: string) {
    const browser = new Client(program.host);
    const callback = await provider.logIn(await start(browser, '/art-gallery?mine'), login);
    const address = await deliver(callback);
    return { browser, callback, address, ending: await finish(browser, address) };
  }

  test('the first visit registers, the second finds the account, and extras follow', async () => {
    const { master, promotion } = program;
    await master.post(`/api/promotions/${promotion.id}/sso_extras`, { name: 'department' });
    const first = await signOn('noor');
    expect(first.ending.data).toEqual({ outcome: 'registering', redirect: '/art-gallery?mine' });
    expect(await me(first.browser)).toBeUndefined();
    expect((await join(first.browser, { accepts_terms: false })).status).toBe(422);

    const answers = await Promise.all([join(first.browser), join(first.browser)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 404]);
    const made = await me(first.browser);
    expect(made).toMatchObject({ email: 'noor@example.com', is_email_verified: true });
    expect(made.profile.full_name).toBe('Noor Haddad');
    expect(await tagsOf(first.browser)).toContain('PasswordHidden');

    Object.assign(people.noor, { email: 'haddad@example.com', department: 'Sales' });
    expect((await me((await signOn('noor')).browser)).id).toBe(made.id);
    expect((await master.get(`/api/users/${made.id}/sso`)).data.identities).toMatchObject([
      { subject: 'noor', udfs: { department: 'Sales' } },
    ]);
  });

  test('an address opens an older account only if both sides have verified it, and once', async () => {
    const { id } = program.people.ann;
    expect((await me((await signOn('ann')).browser)).id).toBe(id);
    await join((await signOn('nameless')).browser);
    for (const login of ['unverified', 'squatted', 'annAgain']) {
      const { ending, browser } = await signOn(login);
      expect([login, ending.status, await me(browser)]).toEqual([login, 409, undefined]);
    }
    await program.master.delete(`/api/users/${id}/sso`);
    expect((await me((await signOn('annAgain')).browser)).id).toBe(id);
  });

  test('an answer and its ticket work once, in time, in the browser that asked', async () => {
    const used = await signOn('someone');
    expect(problemIn(await deliver(used.callback))).toBe('expired');
    expect((await finish(used.browser, used.address)).status).toBe(422);

    const [mine, other] = [new Client(program.host), new Client(program.host)];
    const late = await provider.logIn(await start(other), 'someone');
    const address = await deliver(await provider.logIn(await start(mine), 'someone'));
    expect((await finish(other, address)).status).toBe(422);
    expect((await finish(mine.on(DASHBOARD), address)).status).toBe(422);
    wait(31);
    expect((await finish(mine, address)).status).toBe(422);
    expect(problemIn(await deliver(late))).toBe('expired');
  });

  const stranger = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
  test.for([
    ['as it was', {}, undefined, null],
    ['expired', { exp: 1 }, undefined, 'refused'],
    ['for another audience', { aud: 'other' }, undefined, 'refused'],
    ['from another issuer', { iss: 'https://other.example' }, undefined, 'refused'],
    ['with another nonce', { nonce: 'other' }, undefined, 'refused'],
    ['unsigned', {}, null, 'refused'],
    ['signed by another key', {}, stranger, 'refused'],
  ] as const)('an ID token %s', async ([, changes, key, problem]) => {
    provider.alterToken = (token) => reissue(token, changes, key);
    expect(problemIn((await signOn('someone')).address)).toBe(problem);
  });

  test('canceling, and an answer of megabytes, each have their own explanation', async () => {
    const canceled = await provider.cancel(await start(new Client(program.host)));
    expect(problemIn(await deliver(canceled))).toBe('denied');
    provider.alterToken = () => 'x'.repeat(2_000_000);
    expect(problemIn((await signOn('someone')).address)).toBe('unreachable');
  });

  test("logging out leads on to the provider's logout, and back to the promotion", async () => {
    const { browser } = await signOn('leaver');
    await join(browser, { email: 'leaver@example.com' });
    const url = new URL((await browser.post('/api/logout')).data.url);
    expect(await me(browser)).toBeUndefined();
    expect((await fetch(url, { headers: { accept: 'text/html' } })).status).toBe(200);
    const back = `${program.addresses.logged_out}?state=${url.searchParams.get('state')}`;
    expect(await deliver(back)).toMatch(new RegExp(`//${program.host}.*/sign-on\\?logged_out`));
  });

  test("passwords are refused, except a Master's", async () => {
    const { host, visitor, masterEmail, people } = program;
    const email = 'ben@example.com';
    expect(await tagsOf(visitor)).toContain('SingleSignOn');
    expect((await logIn(host, email)).status).toBe(401);
    expect((await logIn(DASHBOARD, 'cleo@example.com')).status).toBe(401);
    expect((await logIn(host, masterEmail)).status).toBe(200);

    const password = 'Fresh-coat-2';
    const profile = { first_name: 'New', last_name: 'Comer' };
    const form = { email: 'new@example.com', password, profile, accepts_terms: true };
    const refusals = [
      await visitor.post('/api/register', form),
      await visitor.put('/api/users/password_reset', { thing: earlierReset, password }),
      await people.ben.put(`/api/users/${people.ben.id}`, {
        password,
        current_password: DEMO_PASSWORD,
      }),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([409, 409, 409]);
    expect((await visitor.post('/api/users/forgot', { email })).status).toBe(200);
    expect(await mailTo(visitor, email)).toHaveLength(1);
  });

  test("a Master's test shows the claims, or the fault, and signs nobody in", async () => {
    const { master, setup, masterEmail } = program;
    async function run() {
      const { url } = (await master.post(`${setup}/test`, {})).data;
      return (await finish(master, await deliver(await provider.logIn(url, 'ann')))).data;
    }
    expect(await run()).toMatchObject({ subject: 'ann', claims: { given_name: 'Noor' } });
    provider.alterToken = (token) => reissue(token, { aud: 'other' });
    expect((await run()).fault).toContain('audience');
    expect((await me(master)).email).toBe(masterEmail);
  });

  test('settings keep their secret, and refuse what cannot work', async () => {
    const { master, setup } = program;
    const { data, bytes } = await master.get(setup);
    expect(String(bytes)).not.toContain(CLIENT_SECRET);
    const badField = async (body: object) =>
      Object.keys((await master.put(setup, body)).body.fields);

    expect(await badField({ oidc_issuer: `${data.settings.oidc_issuer}/2` })).toEqual([
      'oidc_client_secret',
    ]);
    expect(await badField({ logout_url: 'javascript:alert(1)' })).toEqual(['logout_url']);
    expect(await badField({ saml_metadata: '<a><b></a>' })).toEqual(['saml_metadata']);
    expect(await badField({ saml_certificates: 'nonsense' })).toEqual(['saml_certificates']);
    config().demo = false;
    const outsideDemo = await badField({}).finally(() => Object.assign(config(), { demo: true }));
    expect(outsideDemo).toEqual(['oidc_issuer']);

    const change = { revision: data.revision, trusts_email: true };
    expect((await master.put(setup, change)).data.has_client_secret).toBe(true);
    expect((await master.put(setup, change)).status).toBe(409);
  });

  test('a provider that is down stops nobody from logging out', async () => {
    const { browser } = await signOn('noor');
    provider.stop();
    await program.master.put(program.setup, { oidc_client_id: 'not-yet-discovered' });
    expect((await browser.post('/api/logout')).data).toEqual({ url: null });
    expect((await browser.post('/api/sso/start', {})).status).toBe(503);
    expect((await program.master.post(`${program.setup}/test`, {})).error).toContain('reached');
  });
});

describe('the portal hand-off', () => {
  async function portal(fixture = {}) {
    const program = await createSignOnProgram(fixture);
    const { master, setup, host, promotion } = program;
    const { wskey } = (await master.post(`${setup}/wskey`)).data;
    const portal_url = 'https://portal.example/go';
    await master.put(setup, { method: 'portal', portal_url, is_sso_enabled: true });
    const post = (body: object) =>
      new Client(DASHBOARD).request(
        'POST',
        '/api/sso',
        { wskey, identifier: '007', url: `http://${host}/tips`, ...body },
        { origin: '' },
      );
    async function arrive(body = {}) {
      const browser = new Client(host);
      await finish(browser, (await post(body)).data.url);
      return browser;
    }
    return {
      ...program,
      wskey,
      post,
      arrive,
      extras: `/api/promotions/${promotion.id}/sso_extras`,
    };
  }

  test("gives a one-use address for the right key and the organisation's own pages", async () => {
    const { post, arrive, visitor, master, setup, wskey } = await portal();
    expect(await start(visitor, '/tips')).toMatch(/^https:\/\/portal\.example\/go\?url=.*%2Ftips$/);
    const { url } = (await post({})).data;
    expect((await finish(visitor, url)).data).toEqual({
      outcome: 'registering',
      redirect: '/tips',
    });
    expect((await finish(visitor, url)).status).toBe(422);
    const { id } = (await join(visitor)).data;
    expect((await me(await arrive())).id).toBe(id);

    expect((await post({ url: `http://${(await createProgram()).host}/` })).status).toBe(422);
    expect(String((await master.get(setup)).bytes)).not.toContain(wskey);
    await master.post(`${setup}/wskey`);
    expect((await post({})).status).toBe(401);
    expect((await master.post(`${setup}/test`, { key: wskey })).error).toBe(
      'The key is not valid.',
    );
  });

  test('registers nobody once registration has closed, and still lets members in', async () => {
    const { arrive, setClock, promotion } = await portal();
    await join(await arrive());
    await setClock(
      new Date(Date.parse(promotion.registration_ends_on) + 2 * 86_400_000).toISOString(),
    );
    expect((await join(await arrive({ identifier: '008' }))).error).toBe('Registration is closed.');
    expect(await me(await arrive())).toBeDefined();
  });

  test('keeps to the roster and to the seats', async () => {
    const { arrive, master, extras, promotion } = await portal({
      flags: { is_verification_enabled: true },
    });
    const roster = ['007', '008'].map((identifier) => ({ promotion_id: promotion.id, identifier }));
    await db().insert(eligibilities).values(roster);
    await db()
      .update(promotions)
      .set({ max_participants: 1 })
      .where(eq(promotions.id, promotion.id));
    clearCaches();
    await master.post(extras, { name: 'identifier', path: 'User:eligibility_identifier' });

    const unlisted = await join(await arrive({ identifier: '009' }), { identifier: '007' });
    expect(Object.keys(unlisted.body.fields)).toEqual(['identifier']);
    expect((await join(await arrive())).status).toBe(201);
    expect((await join(await arrive({ identifier: '008' }))).error).toBe('This program is full.');
  });

  test('extras fill the fields that they name, and no others', async () => {
    const { arrive, master, extras } = await portal({ flags: { is_phone_displayed: true } });
    const { data: extra } = await master.post(extras, { name: 'tel' });
    expect(extra).toMatchObject({ data_type: 'string', path: 'User:udfs' });
    const change = { path: 'Profile:phone', revision: extra.revision };
    expect((await master.put(`${extras}/${extra.id}`, change)).status).toBe(200);
    expect((await master.put(`${extras}/${extra.id}`, change)).status).toBe(409);
    for (const path of ['User:role', 'Profile:phone']) {
      expect((await master.post(extras, { name: 'other', path })).body.fields.path).toBeDefined();
    }

    const phoneOf = async (tel: string) =>
      (await me(await arrive({ claims: { tel } }))).profile.phone;
    await join(await arrive({ claims: { tel: '111' } }));
    expect([await phoneOf('222'), await phoneOf('9'.repeat(99))]).toEqual(['222', '222']);
    await master.delete(`${extras}/${extra.id}`);
    expect(await phoneOf('333')).toBe('222');
    expect((await master.get(`/api/sso_extras/${extra.id}`)).status).toBe(404);
  });
});

test('a launchpad account is shown no password field either', async () => {
  const { people } = await createProgram({
    flags: { is_launchpad: true },
    users: [{ name: 'lou' }],
  });
  expect(await tagsOf(people.lou)).toContain('PasswordHidden');
});
