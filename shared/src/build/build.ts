import { mkdir, mkdtemp, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import {
  type BuildManifest,
  MANIFEST_FILE,
  type RemoteManifest,
  type ShellManifest,
} from '@brushwork/contracts/manifest';
import { type Configuration, rspack } from '@rspack/core';
import type { ConfigOptions } from './base-config';
import { precompress } from './precompress';
import { remoteConfig } from './remote-config';
import { shellConfig } from './shell-config';

export type BuildOptions = Omit<ConfigOptions, 'mode'>;

const MAX_ENTRY_BYTES = 15_000;

async function compile(config: Configuration): Promise<void> {
  const compiler = rspack(config);
  try {
    const stats = await promisify(compiler.run.bind(compiler))();
    if (stats?.hasErrors()) {
      throw new Error(`The build of ${config.name} failed.\n${stats.toString('errors-only')}`);
    }
  } finally {
    await promisify(compiler.close.bind(compiler))();
  }
}

async function checkEntrySize({ name, entry }: RemoteManifest, folder: string): Promise<void> {
  const { size } = await stat(join(folder, `${entry}.br`));
  if (size > MAX_ENTRY_BYTES) {
    throw new Error(
      `The entry of ${name} is ${size} bytes (brotli); the limit is ${MAX_ENTRY_BYTES}.`,
    );
  }
}

/** Rspack copies the federation runtime as text, with any helper calls that a loader put in it. */
async function checkRuntime(manifest: BuildManifest, folder: string): Promise<void> {
  const paths =
    manifest.kind === 'remote' ? [manifest.entry] : manifest.initial.map(({ path }) => path);
  for (const path of paths) {
    if ((await readFile(join(folder, path), 'utf8')).includes('=__name(')) {
      throw new Error('Plain `tsx` breaks the federation runtime. Use `node --import tsx/esm`.');
    }
  }
}

/** Builds beside `outDir` and then takes its place, so a failed build leaves the last good one. */
export async function buildWith<Manifest extends BuildManifest>(
  configure: (options: ConfigOptions) => Promise<Configuration>,
  { root, outDir }: BuildOptions,
): Promise<Manifest> {
  const target = resolve(outDir);
  await mkdir(dirname(target), { recursive: true });
  const scratch = await mkdtemp(join(dirname(target), '.building-'));
  const draft = join(scratch, 'output');
  try {
    await compile(await configure({ root: resolve(root), outDir: draft }));
    const manifest: Manifest = JSON.parse(await readFile(join(draft, MANIFEST_FILE), 'utf8'));
    await checkRuntime(manifest, draft);
    await Promise.all(manifest.files.map(({ path }) => precompress(join(draft, path))));
    if (manifest.kind === 'remote') await checkEntrySize(manifest, draft);
    await rm(target, { recursive: true, force: true });
    await rename(draft, target);
    return manifest;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export function buildRemote(options: BuildOptions): Promise<RemoteManifest> {
  return buildWith(remoteConfig, options);
}

export function buildShell(options: BuildOptions): Promise<ShellManifest> {
  return buildWith(shellConfig, options);
}
