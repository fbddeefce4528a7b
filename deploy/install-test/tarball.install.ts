import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { createDatabase, dropDatabase } from '../../server/test/databases';
import { CHECKOUT, remoteFolders } from '../src/build/workspaces';
import { siteClient } from '../src/site/client';
import { install, npm, scratchFolder } from './installation';

const SITE = { BASE_DOMAIN: 'wellness.localhost', PUBLIC_SCHEME: 'http' };
const MASTER = { email: 'owner@example.org', password: 'a long pass-phrase, 2' };
const ANN = { email: 'ann@example.org', password: 'Ann-is-here-1' };

async function signedIn(site: URL, body: object) {
  const api = siteClient(site);
  await api('POST /api/authenticate', { body });
  return api;
}

async function launchPromotion(dashboard: URL) {
  const api = await signedIn(dashboard, MASTER);
  const make = async (path, body) => (await api(`POST /api/${path}`, { body })).data;
  const reseller = await make('resellers', { name: 'In house' });
  const organization = await make('organizations', { name: 'Acme', reseller_id: reseller.id });
  return make('promotions', {
    organization_id: organization.id,
    name: 'Spring',
    subdomain: 'spring',
    time_zone: 'UTC',
    starts_on: new Date().toISOString().slice(0, 10),
    program_length: 42,
  });
}

async function joinAndLog(promotion) {
  const api = siteClient(new URL(promotion.url));
  const get = async (path) => (await api(`GET /api/${path}`)).data;
  const profile = { first_name: 'Ann', last_name: 'Early' };
  await api('POST /api/register', { body: { ...ANN, profile, accepts_terms: true } });
  const own = `promotions/${promotion.id}`;

  const [[picture], [style], [activity]] = await Promise.all(
    [`${own}/works_images`, 'styles', `${own}/activities`].map(get),
  );
  const { works, entry } = await get('studio');
  await api(`PUT /api/works/${works[0].id}`, {
    body: { works_image_id: picture.id, style_id: style.id },
  });
  // A wrong answer is refused, and costs nothing.
  for (const answer_idx of activity.answers.keys()) {
    const body = { activity_id: activity.id, answer_idx };
    if (await api(`POST /api/${own}/activities/check_answer`, { body }).catch(() => false)) break;
  }
  await api(`PUT /api/entries/${entry.recorded_on}/activities/${activity.id}`, {
    body: { feels_value: 1 },
  });
  const status = async () => (await get(`works/${works[0].id}`)).status;
  await expect.poll(status, { timeout: 120_000, interval: 250 }).toBe('ready');
  return get('studio');
}

test('from the tarball: an empty database, a Master, a promotion, a first log, a backup', async () => {
  const packed = await scratchFolder();
  const tarball = await npm(['pack', '--silent', '--pack-destination', packed], CHECKOUT);
  const { brushwork, start } = await install(join(packed, tarball));

  expect(await brushwork(['--version'])).toMatchObject({ code: 0, out: version });
  expect((await brushwork([])).out).toContain('create-master <email>');
  expect((await brushwork(['create-master', MASTER.email, '--password', 'x'])).code).toBe(2);
  expect(await brushwork(['serve'])).toMatchObject({
    code: 1,
    error: expect.stringMatching(/^BASE_DOMAIN is not set.*\nTRUSTED_PROXIES is not set/),
  });

  const createMaster = (password) =>
    brushwork(['create-master', MASTER.email], {}, `${password}\n`);
  expect(await createMaster('short')).toMatchObject({
    code: 1,
    error: expect.stringMatching(/^Use 8/),
  });
  expect(await createMaster(MASTER.password)).toMatchObject({ code: 0, error: '' });
  expect((await brushwork(['demo'], { PORT: '0' })).error).toContain('belongs to a real site');

  const site = await start(['serve'], SITE);
  const listed = await brushwork(['remotes', 'list', '--site', site.address.origin], {
    BRUSHWORK_EMAIL: MASTER.email,
    BRUSHWORK_PASSWORD: MASTER.password,
  });
  for (const name of ['shell', ...remoteFolders().map((folder) => basename(folder))]) {
    expect(listed.out).toMatch(new RegExp(`^${name} +\\w{8,} +on`, 'm'));
  }
  const demoMaster = { email: 'master@example.com', password: 'Brushwork-1' };
  await expect(signedIn(site.address, demoMaster)).rejects.toThrow('Refused');
  await expect(siteClient(site.address)('POST /api/demo/fixtures', { body: {} })).rejects.toThrow(
    '(404)',
  );

  const studio = await joinAndLog(await launchPromotion(site.address));
  expect(studio.total_points).toBe(15);
  expect((await brushwork(['backup', 'site.tar.gz'])).error).toContain('Another Brushwork process');
  expect(await site.stop()).toBe(0);
  for (const line of site.lines) expect(JSON.parse(line)).toHaveProperty('level');

  // With DATABASE_URL, this moves the site from the embedded database to PostgreSQL.
  const moved = { DATA_DIR: 'moved', DATABASE_URL: await createDatabase() };
  onTestFinished(() => dropDatabase(moved.DATABASE_URL));
  expect(await brushwork(['backup', 'site.tar.gz'])).toMatchObject({ code: 0 });
  expect(await brushwork(['restore', 'site.tar.gz'], moved)).toMatchObject({ code: 0 });
  expect((await brushwork(['migrate'], moved)).out).toContain('Migrations applied: 0');
  const { address } = await start(['serve'], { ...SITE, ...moved });
  const ann = await signedIn(new URL(address.href.replace('dashboard', 'spring')), ANN);
  expect((await ann('GET /api/studio')).data).toMatchObject({
    total_points: 15,
    works: studio.works,
  });
});
