import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { fail, ROOT } from '../checkout.js';
import { fingerprint } from './fingerprint.js';
import { listParts } from './parts.js';

/** @typedef {import('./parts.js').Part} Part */

const STAMPS = '.stamps';

/** @returns {string} */
function claimBuildDir() {
  const folder = resolve(ROOT, process.env.BUILD_DIR || 'dist');
  const inside = relative(ROOT, folder);
  if (!inside || inside.startsWith('..') || isAbsolute(inside)) {
    fail('BUILD_DIR must be a folder inside the checkout, where the server finds its packages.');
  }
  // A build replaces folders such as `migrations`, so it must never land among the sources.
  if (existsSync(join(folder, 'package.json'))) fail(`BUILD_DIR can't be the workspace ${inside}.`);
  mkdirSync(join(folder, STAMPS), { recursive: true });
  mkdirSync(join(folder, 'builds'), { recursive: true });
  return folder;
}

/**
 * @param {Part} part
 * @param {string} buildDir
 * @returns {boolean} Whether the part is now up to date.
 */
function refresh(part, buildDir) {
  const stamp = join(buildDir, STAMPS, part.output.replace('/', '-'));
  const inputs = fingerprint(ROOT, part.inputs);
  const isBuilt = existsSync(join(buildDir, part.output)) && existsSync(stamp);
  if (isBuilt && readFileSync(stamp, 'utf8') === inputs) return true;

  console.log(`Building ${part.name}…`);
  rmSync(stamp, { force: true });
  if (!part.make(buildDir)) return false;
  writeFileSync(stamp, inputs);
  return true;
}

/**
 * Builds the parts whose inputs have changed, and returns the build folder.
 * @param {string[]} [only] Names of parts. Default: all.
 * @returns {string}
 */
export function buildStale(only = []) {
  const buildDir = claimBuildDir();
  const parts = listParts();
  const names = parts.map(({ name }) => name);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown) fail(`There is no part named "${unknown}". The parts are ${names.join(', ')}.`);

  // The server publishes every build that it finds, so that of a deleted remote must go.
  for (const name of readdirSync(join(buildDir, 'builds'))) {
    if (name.startsWith('.') || names.includes(name)) continue;
    rmSync(join(buildDir, 'builds', name), { recursive: true });
  }

  const failed = parts
    .filter(({ name }) => only.length === 0 || only.includes(name))
    .filter((part) => !refresh(part, buildDir));
  if (failed.length > 0) fail(`Could not build ${failed.map(({ name }) => name).join(', ')}.`);
  return buildDir;
}
