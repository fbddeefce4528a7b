import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { environment } from '../../server/src/platform/environment';
import { readyAddress } from '../src/ready-address';

/** What an operator's shell has: none of the checkout's packages, and none of a site's settings. */
const PLAIN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !(name in environment.shape) &&
      !/^(npm_(package|lifecycle|config_local)_|BRUSHWORK_|NODE_(PATH|ENV)$)/.test(name),
  ),
);

export async function run(program: string, args: string[], cwd: string, env = {}, input = '') {
  const child = spawn(program, args, { cwd, env: { ...PLAIN_ENV, ...env } });
  child.stdin.on('error', () => {}).end(input);
  const [out, error, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, out: out.trim(), error: error.trim() };
}

export async function npm(args: string[], cwd: string) {
  const { code, out, error } = await run('npm', args, cwd);
  if (code !== 0) throw new Error(`npm ${args[0]} failed:\n${out}\n${error}`);
  return out;
}

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'brushwork-install-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Installs the package in a new folder, outside the checkout. */
export async function install(source: string) {
  const folder = await scratchFolder();
  await writeFile(join(folder, 'package.json'), '{}');
  await npm(['install', '--no-audit', '--no-fund', '--prefer-offline', source], folder);
  const program = join(folder, 'node_modules/.bin/brushwork');

  /** Starts a command that serves, and resolves when it says where. */
  async function start(args: string[], env: object) {
    const child = spawn(program, args, {
      cwd: folder,
      env: { ...PLAIN_ENV, PORT: '0', ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(child, 'close');
    const stop = async () => {
      child.kill();
      return (await ended)[0];
    };
    onTestFinished(stop);

    const lines: string[] = [];
    const address = await readyAddress(child.stdout, (line) => lines.push(line));
    if (!address) throw new Error(`The site did not start.\n${lines.join('\n')}`);
    return { address, lines, stop };
  }

  return {
    start,
    brushwork: (args: string[], env = {}, input = '') => run(program, args, folder, env, input),
  };
}
