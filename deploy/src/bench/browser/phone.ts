import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { CONSENT_COOKIE } from '@brushwork/contracts/cookies';
import { buildSync } from 'esbuild';
import type { Browser, BrowserContext, CDPSession, Locator, Page } from 'playwright-core';
import type { Participant } from './participants';
import type { Readings } from './readings';

const SCREEN = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const BYTES_A_SECOND = 9_000_000 / 8;
const ROUND_TRIP_MS = 100;
const CPU_SLOWDOWN = 4;

/** How long a finger rests on the glass. */
const PRESS_MS = 80;
const QUIET_MS = 400;
const POLL_MS = 50;
const PATIENCE_MS = 60_000;

export interface Phone {
  page: Page;
  read: () => Promise<Readings>;
  /** Waits until the network is quiet, and only then asks the page, until that is idle too. */
  settle: () => Promise<void>;
  /** Waits for a reading that the page does not have yet. */
  reading: <Name extends keyof Readings>(name: Name) => Promise<NonNullable<Readings[Name]>>;
  /** Scrolls to something, and gives its middle. */
  find: (target: Locator) => Promise<[x: number, y: number]>;
  touch: (x: number, y: number) => Promise<void>;
}

let probe: string | undefined;

function probeScript(): string {
  const entryPoints = [fileURLToPath(new URL('./in-page/probe.ts', import.meta.url))];
  probe ??= buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0]?.text;
  return probe ?? '';
}

/** Leaves only cookies behind: a session, and an answer to the question about cookies. */
async function signIn(
  context: BrowserContext,
  { origin, credentials }: Participant,
): Promise<void> {
  const { host, port } = new URL(origin);
  // Browsers resolve names under localhost by themselves. Node asks the system, which may not.
  await context.request.post(`http://127.0.0.1:${port}/api/authenticate`, {
    data: credentials,
    headers: { host, origin },
    failOnStatusCode: true,
  });
  const cookies = [...(await context.cookies()), { name: CONSENT_COOKIE, value: 'decline' }];
  await context.addCookies(cookies.map(({ name, value }) => ({ name, value, url: origin })));
}

async function throttle(devtools: CDPSession): Promise<void> {
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

async function until<Value>(what: string, check: () => Promise<Value | undefined>): Promise<Value> {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await setTimeout(POLL_MS)) {
    const value = await check();
    if (value !== undefined) return value;
  }
  throw new Error(`Waited ${PATIENCE_MS / 1000} s for ${what}.`);
}

function controls(page: Page, devtools: CDPSession): Phone {
  let open = 0;
  let lastActive = 0;
  const count = (change: number) => (): void => {
    open += change;
    lastActive = Date.now();
  };
  page.on('request', count(1)).on('requestfinished', count(-1)).on('requestfailed', count(-1));
  const read = (): Promise<Readings> => page.evaluate<Readings>('takeReadings()');

  return {
    page,
    read,
    async settle() {
      lastActive = Date.now();
      const isQuiet = (): boolean => open === 0 && Date.now() - lastActive >= QUIET_MS;
      await until('a quiet network', async () => isQuiet() || undefined);
      await page.evaluate(
        'new Promise((idle) => requestIdleCallback(() => idle(), { timeout: 5000 }))',
      );
    },
    reading: (name) => until(name, async () => (await read())[name] ?? undefined),
    async find(target) {
      await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      // This waits for it to stop moving.
      await target.scrollIntoViewIfNeeded();
      const box = await target.boundingBox();
      if (!box) throw new Error(`${target} is not on the screen.`);
      return [box.x + box.width / 2, box.y + box.height / 2];
    },
    async touch(x, y) {
      const send = (
        type: 'touchStart' | 'touchEnd',
        touchPoints: { x: number; y: number }[],
      ): Promise<unknown> => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      // A finger lifts on time, whether or not the page has dealt with its arrival.
      await Promise.all([
        send('touchStart', [{ x, y }]),
        setTimeout(PRESS_MS).then(() => send('touchEnd', [])),
      ]);
    },
  };
}

/** Opens the Studio on a slow phone that has nothing cached, and lends it once the painting is up. */
export async function inStudio<Result>(
  browser: Browser,
  participant: Participant,
  work: (phone: Phone) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({
    ...SCREEN,
    isMobile: true,
    hasTouch: true,
    baseURL: participant.origin,
    // A worker's requests would pass by the throttling.
    serviceWorkers: 'block',
  });
  try {
    await signIn(context, participant);
    await context.addInitScript(probeScript());
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    const phone = controls(page, devtools);
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await throttle(devtools);

    await page.goto('/home');
    await phone.settle();
    await phone.reading('canvasPaintedAt');
    await phone.settle();
    const result = await work(phone);
    if (errors[0]) throw new Error(`The page threw an error: ${errors[0].message}`);
    return result;
  } finally {
    await context.close();
  }
}
