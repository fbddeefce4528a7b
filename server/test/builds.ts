import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { integrityOf } from '../src/registry/verify-build';
import { Client, DASHBOARD } from './client';
import { createStaff, type Program } from './program';

/** A build's files, by path. */
export type Folder = Record<string, string | Buffer>;

/** Every call gives new contents, and so a new version. */
function folderOf(paths: string[], describe: (...files: object[]) => object): Folder {
  const folder: Folder = {};
  const files = paths.map((path) => {
    const bytes = Buffer.from(`/* ${randomUUID()} */`);
    folder[path] = bytes;
    folder[`${path}.br`] = brotliCompressSync(bytes);
    return { path, integrity: integrityOf(bytes) };
  });
  const manifest = { host_contract: 1, operations: [], files, ...describe(...files) };
  return { ...folder, 'manifest.json': JSON.stringify(manifest) };
}

export function remoteBuild(
  name: string,
  { route = {}, ...manifest }: Record<string, unknown> = {},
) {
  return folderOf(['entry.js', 'screen.js'], (_entry, screen) => ({
    kind: 'remote',
    name,
    entry: 'entry.js',
    hosts: ['promotion'],
    routes: [{ prefix: `/${name}`, allow: {}, expose: 'x', files: [screen], ...(route as object) }],
    menu: [],
    slots: {},
    landings: [],
    gates: [],
    ...manifest,
  }));
}

export function shellBuild(manifest = {}) {
  return folderOf(['main.js', 'welcome.js', 'icon.svg', 'service-worker.js'], (main, welcome) => ({
    kind: 'shell',
    name: 'shell',
    initial: [main],
    preload: [],
    icon: 'icon.svg',
    routes: [{ prefix: '/welcome', files: [welcome] }],
    ...manifest,
  }));
}

export async function archiveOf(folder: Folder, ...extraEntries: tar.Headers[]) {
  const archive = tar.pack();
  for (const [name, content] of Object.entries(folder)) archive.entry({ name }, content);
  for (const header of extraEntries) archive.entry(header, '');
  archive.finalize();
  return gzipSync(await buffer(archive));
}

export function upload(name: string, token: string, archive: Buffer, query = '') {
  return new Client(DASHBOARD).request('POST', `/api/remotes/${name}/versions${query}`, archive, {
    authorization: `Bearer ${token}`,
    'content-type': 'application/gzip',
  });
}

/** A Master, and the deploys that their tokens allow. */
export async function createOperator(program: Program) {
  const master = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
  const makeToken = async (name: string) =>
    (await master.post('/api/deploy_tokens', { name, label: 'Tests' })).data;

  async function tryDeploy(folder: Folder, query = '') {
    const { name } = JSON.parse(String(folder['manifest.json']));
    return upload(name, (await makeToken(name)).secret, await archiveOf(folder), query);
  }

  async function deploy(folder: Folder, query = ''): Promise<string> {
    const answer = await tryDeploy(folder, query);
    if (answer.status !== 201) throw new Error(`The deploy was refused: ${answer.error}`);
    return answer.data.version;
  }

  return { master, makeToken, tryDeploy, deploy };
}
export type Operator = Awaited<ReturnType<typeof createOperator>>;

/** The version of a remote, or of the shell, that a host's visitors get. */
export async function versionOn(host: string, name: string): Promise<string | undefined> {
  const { shell, remotes } = (await new Client(host).get('/registry.json')).body;
  return [{ name: 'shell', ...shell }, ...remotes].find((build) => build.name === name)?.version;
}
