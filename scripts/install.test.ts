import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fingerprint } from './build/fingerprint.js';
import { isInstalled } from './install.js';
import { isSupportedNode } from './node-version.js';

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'brushwork-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), JSON.stringify(content));
  }
  return root;
}

test('accepts the Node versions in the engines field', () => {
  const versions = ['18.20.0', '20.18.3', '20.19.0', '21.7.0', '22.11.0', '22.12.0', '24.1.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.12.0', '24.1.0']);
});

test.each([
  ['the locked version', { 'node_modules/a': { version: '1.0.0' } }, true],
  ['another version', { 'node_modules/a': { version: '1.0.1' } }, false],
  ['a missing package', { 'node_modules/b': { version: '1.0.0' } }, false],
  ["another system's package", { 'node_modules/b': { version: '1.0.0', optional: true } }, true],
  ['a missing workspace', { 'node_modules/b': { link: true, resolved: 'shared' } }, false],
])('compares the lock file with the disk: %s', (_case, packages, expected) => {
  const root = folderWith({
    'package-lock.json': { packages },
    'node_modules/.package-lock.json': {},
    'node_modules/a/package.json': { version: '1.0.0' },
  });
  expect(isInstalled(root)).toBe(expected);
});

test('an interrupted install does not count', () => {
  expect(isInstalled(folderWith({ 'package-lock.json': { packages: {} } }))).toBe(false);
});

test("a part's fingerprint follows its sources' names and contents, and nothing else", () => {
  const of = (files) => fingerprint(folderWith(files), ['src']);
  const original = of({ 'src/a.ts': 1 });
  expect(of({ 'src/a.ts': 1, 'src/a.test.ts': 1, 'src/dist/a.js': 1, 'b.ts': 1 })).toBe(original);
  expect(of({ 'src/a.ts': 2 })).not.toBe(original);
  expect(of({ 'src/b.ts': 1 })).not.toBe(original);
});
