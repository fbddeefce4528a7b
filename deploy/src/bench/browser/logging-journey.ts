import { setTimeout } from 'node:timers/promises';
import type { Benchmark } from '../benchmark';
import { withChromium } from './chromium';
import { newParticipants, type Participant } from './participants';
import { inStudio, type Phone } from './phone';
import { medianOf, runCount } from './runs';

const SEGMENTS_A_LOG = 2;
/** Lets the page finish the work that looking for a button gave it. */
const AIM_MS = 100;

type Journey = Record<'layoutShift' | 'slowestInteraction', number>;

/** Logs twice, once by each way there is, and watches the paint go on after each. */
async function logTwice(phone: Phone, { work }: Participant): Promise<Journey> {
  const { page, find, touch, settle } = phone;

  async function tap(selector: string): Promise<void> {
    const middle = await find(page.locator(selector).first());
    await setTimeout(AIM_MS);
    await touch(...middle);
    await settle();
  }

  async function watchReveal(logs: number): Promise<void> {
    const count = work.segments_revealed + logs * SEGMENTS_A_LOG;
    await page.locator(`[data-revealed="${count}"]`).waitFor();
  }

  await tap('main a[href*="log=open"]');
  await tap('dialog button[aria-label*=": felt"]');
  await watchReveal(1);

  await tap('nav a[href="/activities"]:visible');
  // Arriving at the week's own address scrolls to the top.
  await page.waitForURL(/activities\/\d+/);
  await settle();
  await tap('main li a[href*="activity="]:has(img):not(:has-text("Logged"))');
  await tap('dialog fieldset button');
  await tap('dialog a[href="/home"]');
  await watchReveal(2);

  const slowestInteraction = await phone.reading('slowestInteraction');
  return { slowestInteraction, layoutShift: await phone.reading('layoutShift') };
}

export const loggingJourney: Benchmark = {
  name: 'logging-journey',
  summary: 'log from the Studio and from the Logging page on a slow phone, and watch each reveal',

  run: ({ address }) =>
    withChromium(async (browser) => {
      const all: Journey[] = [];
      for (const participant of await newParticipants(address, runCount() + 1)) {
        all.push(await inStudio(browser, participant, (phone) => logTwice(phone, participant)));
      }
      const journeys = all.slice(1);
      return [
        {
          label: 'layout shift',
          value: medianOf(journeys, 'layoutShift'),
          unit: '',
          baseline: { label: 'Core Web Vitals', value: 0.1 },
          target: { atMost: 0.02 },
        },
        {
          label: 'slowest interaction',
          value: medianOf(journeys, 'slowestInteraction'),
          unit: 'ms',
          baseline: { label: 'Core Web Vitals', value: 200 },
          target: { atMost: 100 },
        },
      ];
    }),
};
