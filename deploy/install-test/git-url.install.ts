import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { CHECKOUT, remoteFolders } from '../src/build/workspaces';
import { siteClient } from '../src/site/client';
import { install, run } from './installation';

test('from a git URL: the last commit installs, and its demo data is not served as real', async () => {
  const { out: commit } = await run('git', ['rev-parse', 'HEAD'], CHECKOUT);
  const { brushwork, start } = await install(`git+${pathToFileURL(CHECKOUT)}#${commit}`);

  const demo = await start(['demo'], {});
  const dashboard = siteClient(new URL(demo.address.href.replace('demo', 'dashboard')));
  const body = { email: 'master@example.com', password: 'Brushwork-1' };
  await dashboard('POST /api/authenticate', { body });
  expect((await dashboard('GET /api/remotes')).data).toHaveLength(remoteFolders().length + 1);
  expect(await demo.stop()).toBe(0);

  const site = { BASE_DOMAIN: 'localhost', PUBLIC_SCHEME: 'http', PORT: '0' };
  expect(await brushwork(['serve'], site)).toMatchObject({
    code: 1,
    error: expect.stringContaining("holds the demo's accounts"),
  });
  const allowed = await start(['serve', '--allow-demo-accounts'], site);
  expect(await allowed.stop()).toBe(0);
});
