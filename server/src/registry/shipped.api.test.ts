import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import {
  createOperator,
  type Operator,
  remoteBuild,
  shellBuild,
  versionOn,
} from '../../test/builds';
import { createProgram, type Program } from '../../test/program';
import { useSite } from '../../test/site';
import { config, setConfig } from '../platform/config';
import { publishShippedBuilds } from './shipped';
import { readManifest, versionOf } from './verify-build';

useSite();

let program: Program;
let operator: Operator;
beforeAll(async () => {
  program = await createProgram();
  operator = await createOperator(program);
});

const live = (name) => versionOn(program.host, name);
const version = (build) => versionOf(readManifest(Buffer.from(build['manifest.json'])));

/** Does what a server that came with these builds does at its start. */
async function startWith(builds) {
  const bundleDir = await mkdtemp(join(tmpdir(), 'brushwork-bundle-'));
  for (const [name, files] of Object.entries({ shell: shellBuild(), ...builds })) {
    const folder = join(bundleDir, 'builds', name);
    await mkdir(folder, { recursive: true });
    for (const [path, bytes] of Object.entries(files)) await writeFile(join(folder, path), bytes);
  }
  setConfig({ ...config(), bundleDir });
  await publishShippedBuilds().finally(() => rm(bundleDir, { recursive: true }));
}

test('a start moves a pointer, unless a deploy or a rollback has pinned it', async () => {
  const [first, second, third, fourth] = [1, 2, 3, 4].map(() => remoteBuild('news'));
  await startWith({ news: first });
  await startWith({ news: second });
  expect(await live('news')).toBe(version(second));

  await operator.master.post('/api/remotes/news/rollback');
  await startWith({ news: third });
  expect(await live('news')).toBe(version(first));

  await operator.master.delete('/api/remotes/news/pin');
  expect(await live('news')).toBe(version(third));

  const deployed = await operator.deploy(remoteBuild('news'));
  await startWith({ news: fourth });
  expect(await live('news')).toBe(deployed);
  const { pruned } = (await operator.master.post('/api/remotes/news/prune', { keep: 0 })).data;
  expect(pruned).not.toContain(version(fourth));
});

test('a release may hand a prefix to another remote, and drop the first', async () => {
  await startWith({ before: remoteBuild('before', { route: { prefix: '/gift' } }) });
  const after = remoteBuild('after', { route: { prefix: '/gift' } });
  await startWith({ after });
  expect([await live('before'), await live('after')]).toEqual([undefined, version(after)]);
});

test('a shipped build that clashes with a pinned one stays out, and the rest go live', async () => {
  const pinned = await operator.deploy(remoteBuild('owner'));
  const calm = remoteBuild('calm');
  await startWith({ calm, rival: remoteBuild('rival', { route: { prefix: '/owner' } }) });
  expect(await Promise.all(['owner', 'rival', 'calm'].map(live))).toEqual([
    pinned,
    undefined,
    version(calm),
  ]);
});

test('a damaged build stops the start, with its reason', async () => {
  const damaged = { ...remoteBuild('torn'), 'entry.js': 'changed' };
  await expect(startWith({ torn: damaged })).rejects.toThrow('entry.js does not match its hash');
});
