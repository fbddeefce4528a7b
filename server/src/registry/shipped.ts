import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { SHELL_NAME } from '@brushwork/contracts/builds';
import { MANIFEST_FILE } from '@brushwork/contracts/manifest';
import { config } from '../platform/config';
import { db } from '../platform/database/database';
import { Refusal, StartupError } from '../platform/errors';
import { log } from '../platform/log';
import { push, rooms } from '../platform/realtime';
import { findManifest, hasStoredFiles, insertBuild, storeFiles } from './builds';
import { recordChange } from './history';
import {
  advancePointer,
  assertFits,
  changeRegistry,
  ensurePointer,
  getPointer,
  updatePointer,
} from './pointers';
import { buildPointers } from './tables';
import { type BuildFiles, readManifest, verifyBuild, versionOf } from './verify-build';

const ACTOR = 'the server';

async function readFolder(folder: string): Promise<BuildFiles> {
  const files: BuildFiles = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile())
      files.set(relative(folder, file).replaceAll(sep, '/'), await readFile(file));
  }
  return files;
}

/** Stores the build in a folder, unless an earlier start has. Returns its name and version. */
async function store(folder: string): Promise<[string, string]> {
  const manifest = readManifest(await readFile(join(folder, MANIFEST_FILE)));
  const { name } = manifest;
  const version = versionOf(manifest);
  if (!(await findManifest(name, version)) || !(await hasStoredFiles(name, version))) {
    const build = await verifyBuild(await readFolder(folder));
    await insertBuild(build, ACTOR);
    await storeFiles(build);
  }
  return [name, version];
}

/** Notes what this server came with, and returns the names of all pointers, the shell's first. */
async function storeAll(folders: string[]): Promise<string[]> {
  await db().update(buildPointers).set({ shipped_version: null });
  for (const folder of folders) {
    const [name, version] = await store(folder).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      throw new StartupError(`The build in ${folder} can't be used. ${error.message}`);
    });
    await ensurePointer(name);
    await updatePointer(name, { shipped_version: version });
  }
  const names = (await db().select().from(buildPointers)).map(({ name }) => name);
  return names.sort((a, b) => Number(b === SHELL_NAME) - Number(a === SHELL_NAME));
}

/** Moves unpinned pointers to the shipped versions, all or none. Returns why not, if it can't. */
async function follow(names: string[]): Promise<string | undefined> {
  try {
    await changeRegistry(async () => {
      const moved: string[] = [];
      for (const name of names) {
        const pointer = await getPointer(name);
        const { shipped_version: version, live_version: detail } = pointer;
        if (pointer.pinned || version === detail) continue;
        await advancePointer(pointer, version);
        const action = version ? 'shipped' : 'retired';
        await recordChange({ name, action, version, detail, actor: ACTOR });
        push(rooms.everyone, 'registry.changed', { name });
        moved.push(name);
      }
      for (const name of moved) await assertFits(name);
    });
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** Publishes the builds that came with the server. A deploy or rollback outranks them. */
export async function publishShippedBuilds(): Promise<void> {
  const root = join(config().bundleDir, 'builds');
  const folders = (existsSync(root) ? await readdir(root) : [])
    .map((name) => join(root, name))
    .filter((folder) => existsSync(join(folder, MANIFEST_FILE)));
  if (folders.length === 0) return;

  const names = await changeRegistry(() => storeAll(folders));
  // Together first, since a release may hand a prefix from one build to another.
  if (!(await follow(names))) return;
  for (const name of names) {
    const problem = await follow([name]);
    if (problem) log.warn(`The server's own build of ${name} was not made live. ${problem}`);
  }
}
