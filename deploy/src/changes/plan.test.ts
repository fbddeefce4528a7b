import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listParts } from '../../../scripts/build/parts.js';
import { remoteFolders } from '../build/workspaces';
import { changedPaths } from './changed-paths';
import { asOutputs, planFor } from './plan';

const remotes = remoteFolders().map((folder) => basename(folder));
const NOTHING = { server: false, shell: false, remotes: [] };
const EVERYTHING = { server: true, shell: true, remotes };

test.for([
  [['docs/remotes.md', 'README.md'], NOTHING],
  [['remotes/teams/src/join.tsx'], { ...NOTHING, remotes: ['teams'] }],
  [['remotes/teams-old/remote.config.ts'], NOTHING],
  [['shell/src/app.tsx'], { ...NOTHING, shell: true }],
  [['server/migrations/0009_more.sql'], { ...NOTHING, server: true }],
  [['deploy/Dockerfile'], { ...NOTHING, server: true }],
  [
    ['server/src/wall/posts.ts', 'remotes/social/src/wall.tsx'],
    { server: true, shell: false, remotes: ['social'] },
  ],
  [['shared/src/ui/button.tsx'], { ...EVERYTHING, server: false }],
  [['contracts/src/limits.ts'], EVERYTHING],
  [['package-lock.json'], EVERYTHING],
  [['tsconfig.base.json'], EVERYTHING],
  [undefined, EVERYTHING],
])('a change to %j', ([changed, plan]) => {
  expect(planFor(changed, listParts())).toEqual(plan);
});

test("the outputs name each build's folder, and each remote's secret", () => {
  expect(asOutputs({ server: false, shell: true, remotes: ['daily-news'] }).split('\n')).toEqual([
    'server=false',
    'shell=true',
    'folders=["shell","remotes/daily-news"]',
    'remotes=[{"folder":"remotes/daily-news","secret":"DEPLOY_TOKEN_DAILY_NEWS"}]',
  ]);
});

test('a moved file counts in both places, and an unknown commit gives no list', () => {
  const root = mkdtempSync(join(tmpdir(), 'brushwork-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const git = (...args) => execFileSync('git', args, { cwd: root, stdio: 'pipe' });
  const commit = () => {
    git('add', '.');
    git(
      '-c',
      'user.name=A',
      '-c',
      'user.email=a@example.com',
      'commit',
      '--no-gpg-sign',
      '-m',
      'A',
    );
  };
  git('init');
  for (const name of ['one', 'two']) mkdirSync(join(root, name));
  writeFileSync(join(root, 'one/café.ts'), 'export {};');
  commit();
  renameSync(join(root, 'one/café.ts'), join(root, 'two/café.ts'));
  commit();

  expect(changedPaths(root, 'HEAD~1')).toEqual(['one/café.ts', 'two/café.ts']);
  expect(changedPaths(root, 'HEAD')).toEqual([]);
  expect(changedPaths(root, 'deployed')).toBeUndefined();
});
