import { randomBytes } from 'node:crypto';
import { brotliCompressSync, brotliDecompressSync, gzipSync } from 'node:zlib';
import { BUILD_LIMITS } from '@brushwork/contracts/builds';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  archiveOf,
  createOperator,
  type Operator,
  remoteBuild,
  shellBuild,
  upload,
  versionOn,
} from '../../test/builds';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, type Program } from '../../test/program';
import { useSite } from '../../test/site';

useSite();

let program: Program;
let operator: Operator;
let token: string;
let live: string;
const news = remoteBuild('news');

beforeAll(async () => {
  program = await createProgram();
  operator = await createOperator(program);
  await operator.deploy(shellBuild());
  await operator.deploy(remoteBuild('wall', { slots: { comments: { expose: 'c', files: [] } } }));
  live = await operator.deploy(news);
  token = (await operator.makeToken('news')).secret;
});

async function expectRefusal(sending, status, words) {
  const answer = await sending;
  expect([answer.status, answer.error]).toEqual([status, expect.stringContaining(words)]);
  expect(await versionOn(program.host, 'news')).toBe(live);
  expect((await operator.master.get('/api/remotes/news/versions')).data).toHaveLength(1);
}

describe('a refusal leaves the live version, and stores nothing', () => {
  const changed = (manifest) => () => archiveOf(remoteBuild('news', manifest));
  const withFiles = (files) => () => archiveOf({ ...news, ...files });
  const without = (path) => () =>
    archiveOf(Object.fromEntries(Object.entries(news).filter(([name]) => name !== path)));
  const withEntry = (header) => () => archiveOf(news, header);
  const manyFolders = Array.from({ length: 4001 }, (_, n) => ({
    name: `f${n}`,
    type: 'directory',
  }));

  test.each([
    [422, 'not a whole tar.gz', () => Buffer.from('words')],
    [422, 'not a whole tar.gz', () => gzipSync(randomBytes(2000))],
    [422, 'not a whole tar.gz', async () => (await archiveOf(news)).subarray(0, 200)],
    [413, 'larger than 20 MB', () => Buffer.alloc(BUILD_LIMITS.archiveBytes + 1)],
    [413, 'unpacks to more', () => gzipSync(Buffer.alloc(BUILD_LIMITS.unpackedBytes + 1))],
    [422, 'more than 4000 entries', () => archiveOf(news, ...manyFolders)],
    [422, '"../out.js" is not a plain file', withEntry({ name: '../out.js' })],
    [422, '"/out.js" is not a plain file', withEntry({ name: '/out.js' })],
    [
      422,
      '"link" is not a plain file',
      withEntry({ name: 'link', type: 'symlink', linkname: '..' }),
    ],
    [422, 'has no manifest.json', without('manifest.json')],
    [422, 'not valid JSON', withFiles({ 'manifest.json': '{' })],
    [422, 'routes.0.prefix', changed({ route: { prefix: 'news/' } })],
    [422, 'routes.0.data', changed({ route: { data: ['POST /api/logout'] } })],
    [422, 'files.0.path', changed({ files: [{ path: '../entry.js', integrity: '' }] })],
    [422, 'incomplete: screen.js is missing', without('screen.js')],
    [422, 'incomplete: other.js is not among', changed({ entry: 'other.js' })],
    [422, 'entry.js does not match its hash', withFiles({ 'entry.js': 'changed' })],
    [422, 'is not a copy', withFiles({ 'entry.js.br': brotliCompressSync('changed') })],
    [422, 'a build of wall, not of news', changed({ name: 'wall' })],
    [409, 'prefix /wall belongs to wall', changed({ route: { prefix: '/wall' } })],
    [409, 'prefix /welcome belongs to the shell', changed({ route: { prefix: '/welcome' } })],
    [409, 'belongs to the server', changed({ route: { prefix: '/api/news' } })],
    [409, 'slot comments belongs', changed({ slots: { comments: { expose: 'c', files: [] } } })],
    [409, 'needs host contract 2, and the shell offers 1', changed({ host_contract: 2 })],
    [409, 'lacks GET /api/nothing/{id}', changed({ operations: ['GET /api/nothing/{id}'] })],
    [409, 'lacks PUT /api/session', changed({ operations: ['PUT /api/session'] })],
  ])('%i: %s', async (status, words, makeArchive) => {
    await expectRefusal(upload('news', token, await makeArchive()), status, words);
  });

  test("an unknown token, a revoked one and another remote's", async () => {
    const archive = await archiveOf(remoteBuild('news'));
    const revoked = await operator.makeToken('news');
    await operator.master.delete(`/api/deploy_tokens/${revoked.id}`);
    const others = await operator.makeToken('wall');
    await expectRefusal(upload('news', 'guess', archive), 401, 'not known');
    await expectRefusal(upload('news', revoked.secret, archive), 401, 'revoked');
    await expectRefusal(upload('news', others.secret, archive), 403, 'good for wall only');
  });

  test("a Master's cookie is no token, and the body is not read without one", async () => {
    const json = { 'content-type': 'application/json' };
    const sending = operator.master.request('POST', '/api/remotes/news/versions', '{', json);
    await expectRefusal(sending, 401, 'token is required');
  });

  test('staging for a promotion that does not exist', async () => {
    await expectRefusal(operator.tryDeploy(remoteBuild('news'), '?promotion=none'), 404, 'none');
  });
});

test("a token's secret is shown once", async () => {
  const listed = await operator.master.get('/api/deploy_tokens?name=news');
  expect(listed.data[0]).toMatchObject({ name: 'news', label: 'Tests' });
  expect(listed.bytes.toString()).not.toMatch(/secret|bw_deploy/);
});

test('a longer prefix, and a call with path parameters, are accepted', async () => {
  const manifest = {
    route: { prefix: '/news/local' },
    operations: ['DELETE /api/deploy_tokens/{id}'],
  };
  expect((await operator.tryDeploy(remoteBuild('local', manifest))).status).toBe(201);
});

test('two teams that publish at once are both live, unless they want one prefix', async () => {
  const versions = await Promise.all(
    ['one', 'two'].map((name) => operator.deploy(remoteBuild(name))),
  );
  expect([await versionOn(program.host, 'one'), await versionOn(program.host, 'two')]).toEqual(
    versions,
  );

  const rivals = ['red', 'blue'].map((name) => remoteBuild(name, { route: { prefix: '/prize' } }));
  const answers = await Promise.all(rivals.map((build) => operator.tryDeploy(build)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
});

test('files are immutable, precompressed, open to other origins, and at the retry alias', async () => {
  const folder = `/remotes/news/${live}`;
  const plain = await program.visitor.get(`${folder}/~3/entry.js`);
  expect(plain.bytes).toEqual(news['entry.js']);
  expect(plain.headers).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'access-control-allow-origin': '*',
    'content-type': 'text/javascript; charset=utf-8',
  });

  const accepts = { 'accept-encoding': 'gzip, br' };
  const packed = await program.visitor.request('GET', `${folder}/entry.js`, undefined, accepts);
  expect(packed.headers['content-encoding']).toBe('br');
  expect(brotliDecompressSync(packed.bytes)).toEqual(news['entry.js']);

  for (const path of [
    `${folder}/none.js`,
    `${folder}/..%2fentry.js`,
    '/remotes/news/%00/entry.js',
  ]) {
    const missing = await program.visitor.get(path);
    expect(missing.status).toBe(404);
    expect(missing.headers['cache-control']).toBe('no-store');
  }
});

test("a dashboard-only remote is neither listed nor served on a promotion's host", async () => {
  const version = await operator.deploy(remoteBuild('admin', { hosts: ['dashboard'] }));
  const entry = `/remotes/admin/${version}/entry.js`;
  expect(await versionOn(program.host, 'admin')).toBeUndefined();
  expect((await program.visitor.get(entry)).status).toBe(404);
  expect(await versionOn(DASHBOARD, 'admin')).toBe(version);
  expect((await new Client(DASHBOARD).get(entry)).headers['cache-control']).toMatch(/^private/);
});
