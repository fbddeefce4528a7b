import { setTimeout } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import type { Participant } from './participants';
import { inStudio, type Phone } from './phone';
import { serialRounds } from './request-rounds';

const HOVER_MS = 400;

export type FirstVisit = Record<'paint' | 'painting' | 'rounds' | 'scriptBytes' | 'click', number>;

/** From a click on the wall's link until the first post is on the screen. */
async function clickToWall({ page, find, settle, reading }: Phone): Promise<number> {
  await page.mouse.move(...(await find(page.locator('nav a[href="/wall"]:visible'))));
  await setTimeout(HOVER_MS);
  await page.mouse.down();
  await page.mouse.up();
  await settle();
  return (await reading('articlePaintedAt')) - (await reading('lastClickAt'));
}

/** Opens the Studio with nothing cached, and then the wall, which is another remote's. */
export function firstVisit(browser: Browser, participant: Participant): Promise<FirstVisit> {
  return inStudio(browser, participant, async (phone) => {
    const { at, url } = await phone.reading('largestPaint');
    if (url !== participant.origin + participant.work.outline?.url) {
      throw new Error(`The largest paint is ${url || 'a text'}, and not the picture.`);
    }
    const { requests } = await phone.read();
    const scripts = requests.filter((sent) => sent.url.endsWith('.js') && sent.startedAt <= at);
    return {
      paint: at,
      painting: await phone.reading('canvasPaintedAt'),
      rounds: serialRounds(requests.filter(({ endedAt }) => endedAt <= at)),
      scriptBytes: scripts.reduce((sum, { bytes }) => sum + bytes, 0),
      click: await clickToWall(phone),
    };
  });
}
