// Everything in this folder runs before the install, so it uses Node's own modules only.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @returns {string[]} The folders in `remotes` that hold a remote. */
export function remoteNames() {
  const parent = join(ROOT, 'remotes');
  return readdirSync(parent).filter((name) => existsSync(join(parent, name, 'remote.config.ts')));
}

/**
 * Says why the script cannot go on, and ends it.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program at the top of the checkout, and returns whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean}
 */
export function run(program, args) {
  // On Windows, npm is a batch file, which only a shell can run.
  const shell = program === 'npm' && process.platform === 'win32';
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', shell });
  if (error) console.error(`${program} could not be run: ${error.message}`);
  return status === 0;
}
