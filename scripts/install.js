import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, run } from './checkout.js';

/** @typedef {{ version?: string, optional?: boolean, link?: boolean, resolved?: string }} Locked */

/**
 * The range in the `engines` field of package.json.
 * @param {string} version
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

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
  if (!isSupportedNode(process.versions.node)) {
    fail(
      `Brushwork needs Node 20.19 or later 20.x, or 22.12 or later. This is ${process.version}.`,
    );
  }
  if (isInstalled(ROOT)) return;
  console.log('Installing packages…');
  // The build needs the development packages, even under NODE_ENV=production.
  if (!run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'])) {
    fail('The packages could not be installed.');
  }
}
