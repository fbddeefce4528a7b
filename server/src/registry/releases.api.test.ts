import { io } from 'socket.io-client';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  createOperator,
  type Operator,
  remoteBuild,
  shellBuild,
  versionOn,
} from '../../test/builds';
import { createProgram, type Program } from '../../test/program';
import { site, useSite } from '../../test/site';

useSite();

let early: Program;
let rest: Program;
let master: Operator['master'];
let deploy: Operator['deploy'];
let tryDeploy: Operator['tryDeploy'];

beforeAll(async () => {
  early = await createProgram({ users: [{ name: 'ann' }] });
  rest = await createProgram();
  ({ master, deploy, tryDeploy } = await createOperator(early));
  await deploy(shellBuild());
});

const seen = async (name) => [await versionOn(early.host, name), await versionOn(rest.host, name)];
const subdomain = () => early.host.split('.')[0];
const fileStatus = async (name, version) =>
  (await rest.visitor.get(`/remotes/${name}/${version}/entry.js`)).status;

async function deployMany(name, count) {
  const versions = [];
  while (versions.length < count) versions.push(await deploy(remoteBuild(name)));
  return versions;
}

test('each rollback goes one version further back, and newer files stay for open tabs', async () => {
  const [v1, v2, v3] = await deployMany('news', 3);
  expect((await master.post('/api/remotes/news/rollback')).data.live_version).toBe(v2);
  await master.post('/api/remotes/news/rollback');
  expect(await seen('news')).toEqual([v1, v1]);
  expect((await master.post('/api/remotes/news/rollback')).status).toBe(409);
  expect(await fileStatus('news', v3)).toBe(200);

  const history = (await master.get('/api/remote_changes?name=news')).data;
  expect(history.slice(1, 3)).toMatchObject([
    { action: 'rolled back', version: v2, detail: v3, actor: expect.stringContaining('@') },
    { action: 'deployed', version: v3, detail: v2, actor: expect.stringMatching(/^token \d+/) },
  ]);
});

test('deploying the live version again does not cost the way back', async () => {
  const v1 = await deploy(remoteBuild('again'));
  const build = remoteBuild('again');
  expect(await deploy(build)).toBe(await deploy(build));
  expect((await master.post('/api/remotes/again/rollback')).data.live_version).toBe(v1);
});

test('a version goes to one promotion first, and then to all', async () => {
  const v1 = await deploy(remoteBuild('tips'));
  const v2 = await deploy(remoteBuild('tips'), `?promotion=${subdomain()}`);
  expect(await seen('tips')).toEqual([v2, v1]);
  await master.delete(`/api/remotes/tips/staged/${subdomain()}`);
  expect(await seen('tips')).toEqual([v1, v1]);
  await master.put(`/api/remotes/tips/staged/${subdomain()}`, { version: v2 });
  expect((await master.put('/api/remotes/tips/live', { version: v2 })).data.staged).toEqual([]);
  expect(await seen('tips')).toEqual([v2, v2]);
  expect((await master.put('/api/remotes/tips/live', { version: '0'.repeat(12) })).status).toBe(
    404,
  );
});

test('a remote that is off reaches nobody, and keeps its prefix until it is retired', async () => {
  const v1 = await deploy(remoteBuild('quiz'));
  const v2 = await deploy(remoteBuild('quiz'), `?promotion=${subdomain()}`);
  const successor = remoteBuild('trivia', { route: { prefix: '/quiz' } });
  expect((await master.post('/api/remotes/quiz/retire')).status).toBe(409);
  await master.put('/api/remotes/quiz/enabled', { enabled: false });
  expect(await seen('quiz')).toEqual([undefined, undefined]);
  expect((await tryDeploy(successor)).status).toBe(409);
  await master.put('/api/remotes/quiz/enabled', { enabled: true });
  expect(await seen('quiz')).toEqual([v2, v1]);

  await master.put('/api/remotes/quiz/enabled', { enabled: false });
  await master.post('/api/remotes/quiz/retire');
  await deploy(successor);
  expect((await master.post('/api/remotes/quiz/rollback')).error).toContain('belongs to trivia');
  expect((await master.put('/api/remotes/shell/enabled', { enabled: false })).status).toBe(409);
});

test('no move leaves any promotion with a shell too old for its remotes', async () => {
  const needy = await deploy(remoteBuild('needy', { host_contract: 2 }), '?hold=true');
  const staging = `/api/remotes/needy/staged/${subdomain()}`;
  expect(await seen('needy')).toEqual([undefined, undefined]);
  expect((await master.put(staging, { version: needy })).status).toBe(409);

  const shell = await deploy(shellBuild({ host_contract: 2 }), `?promotion=${subdomain()}`);
  expect((await master.put(staging, { version: needy })).status).toBe(200);
  expect((await master.put('/api/remotes/needy/live', { version: needy })).status).toBe(409);
  expect((await master.delete(`/api/remotes/shell/staged/${subdomain()}`)).status).toBe(409);

  await master.put('/api/remotes/shell/live', { version: shell });
  expect((await tryDeploy(shellBuild())).error).toContain('needy needs host contract 2');
  expect((await master.post('/api/remotes/shell/rollback')).status).toBe(409);
  expect(await seen('shell')).toEqual([shell, shell]);

  await master.put('/api/remotes/needy/enabled', { enabled: false });
  expect((await master.post('/api/remotes/shell/rollback')).status).toBe(200);
  expect((await master.put('/api/remotes/needy/enabled', { enabled: true })).status).toBe(409);
});

test('a held build is checked against the API when it is released', async () => {
  const version = await deploy(remoteBuild('soon', { operations: ['GET /api/soon'] }), '?hold=1');
  expect((await master.put('/api/remotes/soon/live', { version })).error).toContain('lacks');
});

test('pruning spares live and staged versions, and takes the previous one last', async () => {
  const [v1, v2, v3, v4] = await deployMany('old', 4);
  const held = await deploy(remoteBuild('old'), '?hold=true');
  await master.put(`/api/remotes/old/staged/${subdomain()}`, { version: v1 });
  const prune = async (keep) => (await master.post('/api/remotes/old/prune', { keep })).data.pruned;
  expect(await prune(1)).toEqual([held, v2]);
  expect(await prune(0)).toEqual([v3]);
  const statuses = await Promise.all([v1, v2, v3, v4].map((version) => fileStatus('old', version)));
  expect(statuses).toEqual([200, 404, 404, 200]);
  expect((await master.post('/api/remotes/old/rollback')).data.live_version).toBe(v1);
});

test('open tabs hear of a deploy', async () => {
  const cookie = Object.entries(early.people.ann.cookies)
    .map((pair) => pair.join('='))
    .join('; ');
  const socket = io(`http://127.0.0.1:${site().port}`, {
    transports: ['websocket'],
    extraHeaders: { host: early.host, cookie },
  });
  onTestFinished(() => socket.close());
  await new Promise((resolve) => socket.on('connect', resolve));
  const heard = new Promise((resolve) => socket.on('event', (...event) => resolve(event)));
  await deploy(remoteBuild('loud'));
  expect(await heard).toEqual(['registry.changed', { name: 'loud' }]);
});

test('failures are counted by version and kind, for real versions only, up to a rate', async () => {
  const version = await deploy(remoteBuild('frail'));
  const report = (fields) =>
    rest.visitor.post('/api/remote_failures', {
      name: 'frail',
      version,
      kind: 'load',
      message: 'x'.repeat(900),
      ...fields,
    });
  await report({ version: 'made up' });
  await report();
  expect((await report()).status).toBe(202);
  expect((await master.get('/api/remote_failures?name=frail')).data).toMatchObject([
    { version, kind: 'load', count: 2, last_message: 'x'.repeat(500) },
  ]);
  expect((await report({ message: 'x'.repeat(6000) })).status).toBe(422);
  for (let sent = 3; sent < 60; sent += 1) await report();
  expect((await report()).status).toBe(429);
});
