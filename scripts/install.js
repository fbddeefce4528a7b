import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, run } from './checkout.js';
import { requireSupportedNode } from './node-version.js';

/** @typedef {{ version?: string, optional?: boolean, link?: boolean, resolved?: string }} Locked */

/**
 * @param {string} folder
 * @param {Locked} locked
 * @returns {boolean}
 */
function isPresent(folder, locked) {
  // Nothing imports a remote, so its link is not needed.
  if (locked.link && locked.resolved?.startsWith('remotes/')) return true;
  const file = join(folder, 'package.json');
  if (!existsSync(file)) return Boolean(locked.optional);
  return locked.link || JSON.parse(readFileSync(file, 'utf8')).version === locked.version;
}

/**
 * Compares the lock file with the packages on disk, so it is right however they were installed.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  // npm writes this file last, so an interrupted install has none.
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  /** @type {{ packages: Record<string, Locked> }} */
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(packages)
    .filter(([path]) => path.includes('node_modules/'))
    .every(([path, locked]) => isPresent(join(root, path), locked));
}

/** @returns {void} */
export function ensureInstalled() {
  requireSupportedNode();
  if (isInstalled(ROOT)) return;
  console.log('Installing packages…');
  // The build needs the development packages, even under NODE_ENV=production.
  // The last two undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  const options = ['--include=dev', '--no-audit', '--no-fund', '--no-global', '--no-dry-run'];
  if (!run('npm', ['ci', ...options])) {
    fail('The packages could not be installed.');
  }
}
