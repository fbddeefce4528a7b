import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { buildWorkspace } from '../build/build-workspace';
import { CHECKOUT } from '../build/workspaces';
import { scaffold } from './scaffold';

// Inside the checkout, where its packages resolve.
mkdirSync(join(CHECKOUT, '.cache'), { recursive: true });
const parent = mkdtempSync(join(CHECKOUT, '.cache', 'scaffold-'));
afterAll(() => rmSync(parent, { recursive: true }));

test('a new remote passes the type check, and builds with its route and menu entry', async () => {
  const folder = await scaffold(parent, 'team-news');
  execFileSync('npx', ['tsc', '-p', folder], { cwd: CHECKOUT, stdio: 'inherit' });
  expect(await buildWorkspace(folder, join(folder, 'dist'))).toMatchObject({
    name: 'team-news',
    routes: [{ prefix: '/team-news' }],
    menu: [{ label: 'Team News', path: '/team-news' }],
  });
  await expect(scaffold(parent, 'team-news')).rejects.toThrow('already exists');
});

test.each(['../up', 'News', 'a', 'two--dashes', 'shell'])('refuses the name %s', async (name) => {
  await expect(scaffold(parent, name)).rejects.toThrow(name);
});
