import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { buildStale } from '../../../scripts/build/build-stale.js';
import { listParts } from '../../../scripts/build/parts.js';
import { CHECKOUT, remoteFolders, SHELL_FOLDER } from '../build/workspaces';
import { runCommand } from '../run-command';
import { type ServedBuild, serveBuild } from './serve-build';

/** Runs the API until it or this process is stopped. Its pages load the dev servers' builds. */
async function runApi(nodeArguments: string[], builds: ServedBuild[]): Promise<void> {
  const api = spawn(process.execPath, nodeArguments, {
    cwd: CHECKOUT,
    stdio: 'inherit',
    env: { ...process.env, DEV_BUILDS: builds.map(({ address }) => address).join() },
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => api.kill(signal));
  const [code] = await once(api, 'exit');
  await Promise.all(builds.map((build) => build.stop()));
  process.exit(code ?? 0);
}

async function developEverything(): Promise<void> {
  const folders = [SHELL_FOLDER, ...remoteFolders()];
  const builds = await Promise.all(folders.map((folder) => serveBuild(folder, true)));
  const watch = ['--watch', '--watch-preserve-output'];
  await runApi([...watch, '--import', 'tsx', 'server/src/main.ts'], builds);
}

/** The rest of the site is built once. The shell is a development build, as hot reload needs. */
async function developOne(folder: string): Promise<void> {
  const fromSource = [...new Set([SHELL_FOLDER, folder])];
  const others = listParts().filter(
    ({ inputs }) => !inputs.some((input) => fromSource.includes(resolve(CHECKOUT, input))),
  );
  const buildDir = buildStale(others.map(({ name }) => name));
  const builds = await Promise.all(fromSource.map((root) => serveBuild(root, root === folder)));
  await runApi([resolve(buildDir, 'server.js')], builds);
}

const [workspace] = process.argv.slice(2);
await runCommand(() => (workspace ? developOne(resolve(workspace)) : developEverything()));
