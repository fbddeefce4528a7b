import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const NOT_AN_INPUT = /^(node_modules|dist|\..*)$|\.test\.tsx?$/;

/**
 * A hash of the names and contents of the given files, and of all files in the given folders.
 * Times are left out, because a checkout or a copy changes them.
 * @param {string} root
 * @param {string[]} paths
 * @returns {string}
 */
export function fingerprint(root, paths) {
  const hash = createHash('sha256');
  /** @type {(path: string) => void} */
  const add = (path) => {
    const file = join(root, path);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(file));
    if (!stats?.isDirectory()) return;
    for (const name of readdirSync(file).sort()) {
      if (!NOT_AN_INPUT.test(name)) add(`${path}/${name}`);
    }
  };
  for (const path of paths) add(path);
  return hash.digest('hex');
}
