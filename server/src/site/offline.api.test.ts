import { beforeAll, expect, test } from 'vitest';
import { createOperator, type Operator, remoteBuild, shellBuild } from '../../test/builds';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, type Program } from '../../test/program';
import { useSite } from '../../test/site';

useSite();

let program: Program;
let operator: Operator;

beforeAll(async () => {
  program = await createProgram({ users: [{ name: 'ann' }] });
  operator = await createOperator(program);
  await operator.deploy(shellBuild());
  await operator.deploy(remoteBuild('wall'));
});

const signInAnn = () => new Client(program.host).signIn('ann@example.com');
const copyFor = (client) => client.get('/offline-copy.json?at=1234');

test("a promotion installs under its program's name, and the dashboard does not install", async () => {
  const visitor = new Client(program.host);
  const html = (await visitor.get('/welcome')).bytes.toString();
  const manifest = await visitor.get(html.match(/rel="manifest" href="(.*?)"/)[1]);

  expect(manifest.body).toMatchObject({
    name: program.promotion.program_name,
    start_url: '/',
    display: 'standalone',
  });
  expect(manifest.body.icons).toContainEqual(
    expect.objectContaining({ sizes: '512x512', purpose: 'maskable' }),
  );
  expect((await operator.master.get('/welcome')).bytes.toString()).not.toContain('rel="manifest"');
  expect((await new Client(DASHBOARD).get('/app.webmanifest')).status).toBe(404);
});

test("the service worker is the live shell's", async () => {
  const shell = shellBuild();
  await operator.deploy(shell);
  const { bytes, headers } = await new Client(program.host).get('/service-worker.js');
  expect(bytes).toEqual(shell['service-worker.js']);
  expect(headers['cache-control']).toBe('no-cache');
});

test('the offline copy names the live files of the shell and of the remotes that work offline', async () => {
  const ann = await signInAnn();
  await operator.deploy(remoteBuild('diary', { offline: true }));
  const version = await operator.deploy(remoteBuild('diary', { offline: true }));

  const { body, headers } = await copyFor(ann);
  expect(body.files.map(({ url }) => url.replace(/shell\/\w+/, 'shell'))).toEqual([
    '/remotes/shell/main.js',
    '/remotes/shell/welcome.js',
    `/remotes/diary/${version}/entry.js`,
    `/remotes/diary/${version}/screen.js`,
  ]);
  const boot = JSON.parse(body.html.match(/id="boot">(.*?)<\/script>/)[1]);
  expect(boot).toMatchObject({ saved_at: 1234, session: { user: { id: ann.id } } });
  expect(body.security_policy).toContain("default-src 'self'");
  expect(headers['cache-control']).toBe('no-store');
});

test('only a participant gets a copy, and only for a time', async () => {
  expect((await copyFor(new Client(program.host))).status).toBe(401);
  expect((await copyFor(operator.master)).status).toBe(403);
  const ann = await signInAnn();
  for (const query of ['', '?at=', '?at=soon', '?at=1&at=2']) {
    expect((await ann.get(`/offline-copy.json${query}`)).status).toBe(422);
  }
});

test('a logout made offline holds at once, and ends the session when it is sent', async () => {
  const ann = await signInAnn();
  const sameSession = ann.on(program.host);
  ann.cookies.brushwork_signed_in = 'out';

  expect((await ann.get('/api/session')).data.user).toBeNull();
  expect((await ann.get('/api/studio')).status).toBe(401);
  await ann.post('/api/logout');
  expect((await sameSession.get('/api/studio')).status).toBe(401);
  expect(ann.cookies.brushwork_signed_in).toBe('');
});
