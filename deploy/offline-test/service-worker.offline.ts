import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { CHECKOUT } from '../src/build/workspaces';
import { launchChromium } from '../src/chromium';
import { startTemporarySite, type TemporarySite } from '../src/journeys/temporary-site';
import { pack } from '../src/publish/pack';
import { siteClient } from '../src/site/client';
import { openLine } from './line';

const DAY_MS = 86_400_000;

let site: TemporarySite;
let browser: Browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startTemporarySite(), launchChromium()]);
});

afterAll(() => Promise.all([browser?.close(), site?.stop()]));

/** The paths of everything in the origin's caches. */
const keptPaths = (page: Page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

/** Ann has been to the Studio once, and her phone has saved what it needs. */
async function annsPhone(fixture = {}) {
  const users = [{ name: 'ann', picture: true, quizzes: 3 }];
  const { data } = await siteClient(site.address)('POST /api/demo/fixtures', {
    body: { users, ...fixture },
  });
  const line = await openLine(Number(site.address.port));
  const baseURL = Object.assign(new URL(data.origin), { port: line.port }).origin;
  const phone = await browser.newContext({ baseURL, viewport: { width: 390, height: 844 } });
  onTestFinished(() => phone.close().finally(line.close));
  await phone.addCookies([{ name: 'hes_ga_consent', value: 'decline', url: baseURL }]);

  const page = await phone.newPage();
  page.setDefaultTimeout(90_000);
  await page.goto('/');
  await page.getByLabel('Email').fill('ann@example.com');
  await page.getByLabel('Password', { exact: true }).fill(data.password);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Log an activity' }).waitFor();
  await expect
    .poll(() => keptPaths(page))
    .toEqual(expect.arrayContaining(['/kept/page', '/kept/answers/studio/activities']));
  return { page, phone, line, api: siteClient(new URL(data.origin)), password: data.password };
}

async function logFromStudio(page: Page) {
  await page.getByRole('link', { name: 'Log an activity' }).click();
  await page
    .getByRole('button', { name: /felt better/ })
    .first()
    .click();
  await page.getByText('Waiting to be sent').waitFor();
}

/** Deploys the shipped studio remote again, with another word in its menu. */
async function deployStudio(password: string, label: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'brushwork-build-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(join(CHECKOUT, 'dist/builds/studio'), folder, { recursive: true });
  const manifest = join(folder, 'manifest.json');
  await writeFile(
    manifest,
    (await readFile(manifest, 'utf8')).replace('"Art Gallery"', `"${label}"`),
  );

  const dashboard = new URL(`http://dashboard.localhost:${site.address.port}`);
  const master = siteClient(dashboard);
  await master('POST /api/authenticate', { body: { email: 'master@example.com', password } });
  const token = await master('POST /api/deploy_tokens', {
    body: { name: 'studio', label: 'Tests' },
  });
  const { data } = await siteClient(dashboard, token.data.secret)(
    'POST /api/remotes/{name}/versions',
    {
      params: { name: 'studio' },
      body: await pack(folder),
    },
  );
  return data.version;
}

test('opened offline in a new week, it logs the new day, and two tabs send that once', async () => {
  const { page, phone, line, api } = await annsPhone({ day: 14, time_zone: 'UTC' });
  const tomorrow = new Date(Date.now() + DAY_MS);
  line.cut();
  await phone.clock.install({ time: tomorrow });
  await page.goto('/');
  await page.getByText('Week 3 of 6').waitFor();
  await logFromStudio(page);

  const otherTab = await phone.newPage();
  await otherTab.goto('/activities');
  await otherTab.getByRole('list', { name: 'Logged activities' }).getByText('Waiting').waitFor();

  await api('PUT /api/demo/clock', { body: { now: tomorrow.toISOString() } });
  line.mend();
  await otherTab.getByRole('list', { name: 'Logged activities' }).getByText('+10').waitFor();
  await page.getByText('Waiting to be sent').waitFor({ state: 'hidden' });
  expect(line.logsSent).toEqual([expect.stringContaining(tomorrow.toISOString().slice(0, 10))]);
});

test('a deploy shows on the next load, and takes the place of the saved build', async () => {
  const { page, line, password } = await annsPhone();
  const version = await deployStudio(password, 'Exhibition');
  await page.reload();
  await page.getByRole('link', { name: 'Exhibition' }).first().waitFor();

  const savedVersions = async () =>
    new Set(
      (await keptPaths(page)).flatMap((path) => /^\/remotes\/studio\/(\w+)/.exec(path)?.[1] ?? []),
    );
  await expect.poll(savedVersions).toEqual(new Set([version]));
  line.cut();
  await page.reload();
  await page.getByRole('link', { name: 'Exhibition' }).first().waitFor();
});

test('a logout leaves nothing on the device, even one made offline', async () => {
  const { page, line } = await annsPhone();
  line.cut();
  await logFromStudio(page);
  await page.getByRole('button', { name: 'Account menu' }).click();
  await page.getByRole('button', { name: 'Log Out' }).click();
  await page.getByRole('button', { name: 'Discard and log out' }).click();
  await page.getByText('Connect to log in.').waitFor();
  expect(await keptPaths(page)).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  line.mend();
  await page.getByRole('link', { name: 'Try again' }).click();
  await page.getByLabel('Password', { exact: true }).waitFor();
  expect(line.logsSent).toEqual([]);
});

test('once the session is over the saved page stays shut, and waiting logs stay', async () => {
  const { page, phone, line } = await annsPhone();
  line.cut();
  await logFromStudio(page);
  await phone.clearCookies();
  await page.reload();
  await page.getByText('Connect to log in.').waitFor();
  expect(await keptPaths(page)).toEqual([]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
    expect.stringContaining('/api/entries/'),
  ]);
});
