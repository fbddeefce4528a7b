import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { createSignOnProgram, finish, join, pathOf, problemIn, start } from '../../test/sign-on';
import { startSimpleSamlPhp } from '../../test/simplesamlphp';
import { useSite } from '../../test/site';

useSite();

const person = (uid: string) => ({
  uid,
  mail: `${uid}@example.com`,
  givenName: 'Sam',
  sn: 'Okafor',
});

let idp: Awaited<ReturnType<typeof startSimpleSamlPhp>>;
let program: Awaited<ReturnType<typeof createSignOnProgram>>;

beforeAll(async () => {
  idp = await startSimpleSamlPhp({ sam: person('sam'), kim: person('kim'), lee: person('lee') });
  program = await createSignOnProgram();
  const settings = { method: 'saml', saml_metadata: idp.metadata, trusts_email: true };
  const saved = await program.master.put(program.setup, { ...settings, is_sso_enabled: true });
  expect(saved.data.settings.saml_entity_id).toBe('urn:example:idp');
});
beforeEach(() => idp.serve(program.addresses));
afterAll(() => idp.stop());

/** As a browser posts it: from the provider's origin, and so without cookies. */
async function deliver(answer: Record<string, string>) {
  const { headers } = await new Client(DASHBOARD).request(
    'POST',
    pathOf(program.addresses.saml_consumer),
    String(new URLSearchParams(answer)),
    { origin: idp.origin, 'content-type': 'application/x-www-form-urlencoded' },
  );
  return String(headers.refresh).replace('0; url=', '');
}

async function signOn(name: string) {
  const browser = new Client(program.host);
  const { answer, visit } = await idp.logIn(await start(browser, '/art-gallery'), name);
  const { data } = await finish(browser, await deliver(answer));
  return { browser, answer, visit, ending: data };
}

/** What a Master's test says of an answer. The request may be changed on its way there. */
async function faultOf(alterRequest = (xml: string) => xml, alterAnswer = (xml: string) => xml) {
  const { master, setup } = program;
  const url = new URL((await master.post(`${setup}/test`, {})).data.url);
  const request = inflateRawSync(Buffer.from(url.searchParams.get('SAMLRequest'), 'base64'));
  const altered = deflateRawSync(alterRequest(String(request)));
  url.searchParams.set('SAMLRequest', altered.toString('base64'));
  const { answer } = await idp.logIn(url.href, 'sam');
  const SAMLResponse = btoa(alterAnswer(atob(answer.SAMLResponse)));
  return (await finish(master, await deliver({ ...answer, SAMLResponse }))).data.fault;
}

test('the first visit registers, and the second finds the same account', async () => {
  const first = await signOn('sam');
  expect(first.ending).toEqual({ outcome: 'registering', redirect: '/art-gallery' });
  const { data: made } = await join(first.browser);
  expect(made).toMatchObject({ email: 'sam@example.com', profile: { full_name: 'Sam Okafor' } });

  const second = await signOn('sam');
  expect(second.ending.outcome).toBe('signed_in');
  expect((await second.browser.get('/api/users/me')).data.id).toBe(made.id);
});

test('an answer works once, and for its own request only', async () => {
  const { answer } = await signOn('kim');
  expect(problemIn(await deliver(answer))).toBe('expired');

  const RelayState = new URL(await start(new Client(program.host))).searchParams.get('RelayState');
  expect(problemIn(await deliver({ ...answer, RelayState }))).toBe('refused');
  expect(new URL(await deliver({ SAMLResponse: answer.SAMLResponse })).pathname).toBe('/');
});

test.for([
  ['only the response signed', { 'saml20.sign.assertion': false }, null],
  ['only the assertion signed', { 'saml20.sign.response': false }, null],
  [
    'nothing signed',
    { 'saml20.sign.response': false, 'saml20.sign.assertion': false },
    /signature/,
  ],
  ['an expired assertion', { 'assertion.lifetime': -600 }, /expired|No valid subject/],
  [
    'a transient NameID',
    { NameIDFormat: 'urn:oasis:names:tc:SAML:2.0:nameid-format:transient' },
    /NameID/,
  ],
] as const)('an answer with %s', async ([, options, fault]) => {
  idp.serve(program.addresses, options);
  expect(await faultOf()).toEqual(fault && expect.stringMatching(fault));
});

test.for([
  ['saml_metadata', /audience/],
  ['saml_consumer', /recipient/],
] as const)("an answer for another site's %s is refused", async ([name, fault]) => {
  const ours = program.addresses[name];
  idp.serve({ ...program.addresses, [name]: `${ours}-other` });
  expect(await faultOf((request) => request.replace(ours, `${ours}-other`))).toMatch(fault);
});

test('an answer that was changed after signing is refused', async () => {
  expect(await faultOf(undefined, (xml) => xml.replace('>sam<', '>kim<'))).toMatch(/signature/);
  expect(await faultOf(undefined, (xml) => `<!DOCTYPE r>${xml}`)).toMatch(/DOCTYPE/);
});

test('logging out on either side ends both sessions', async () => {
  const { host, addresses } = program;
  const here = await signOn('lee');
  await join(here.browser);
  const elsewhere = await signOn('lee');
  const { id } = (await elsewhere.browser.get('/api/users/me')).data;
  await program.master.put(`/api/users/${id}/account`, { role: 'Coordinator' });
  const link = new URL((await elsewhere.browser.post('/api/session_links', {})).data.url);
  const dashboard = new Client(DASHBOARD);
  await dashboard.post('/api/session_links/redeem', { token: link.hash.slice(1) });
  const arrive = async ({ url }) => (await new Client(DASHBOARD).get(pathOf(url))).headers.location;

  const back = await here.visit((await here.browser.post('/api/logout')).data.url);
  expect(back.url).toContain(`${addresses.logged_out}?SAMLResponse=`);
  expect(await arrive(back)).toMatch(new RegExp(`//${host}.*/sign-on\\?logged_out`));
  expect((await here.visit(await start(here.browser))).html).toContain('name="password"');

  const asked = await elsewhere.visit(`/saml2/idp/SingleLogoutService.php?ReturnTo=${idp.origin}`);
  expect(problemIn(await arrive({ url: asked.url.replace(/&SigAlg=.*/, '') }))).toBe('refused');
  expect((await elsewhere.browser.get('/api/users/me')).status).toBe(200);
  expect((await dashboard.get('/api/users/me')).status).toBe(200);
  expect(await arrive(asked)).toContain('SAMLResponse=');
  expect((await dashboard.get('/api/users/me')).status).toBe(401);
  expect((await elsewhere.browser.get('/api/users/me')).status).toBe(401);
});

test('our metadata names the addresses that the panel shows', async () => {
  const { saml_metadata, saml_consumer, logged_out } = program.addresses;
  const xml = String((await new Client(DASHBOARD).get(pathOf(saml_metadata))).bytes);
  expect(xml).toContain(`entityID="${saml_metadata}"`);
  expect(xml).toContain(`HTTP-POST" Location="${saml_consumer}"`);
  expect(xml).toContain(`HTTP-Redirect" Location="${logged_out}"`);
});
