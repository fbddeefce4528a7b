import type { Browser } from 'playwright-core';
import { launchChromium } from '../../chromium';

/**
 * While a page is being driven, the first `Error` that a script makes has V8 parse that script again
 * for its line numbers. No visitor pays for that, and it would hide a difference between builds.
 */
const FLAGS = ['--js-flags=--no-enable-lazy-source-positions'];

export async function withChromium<Result>(
  work: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const browser = await launchChromium(FLAGS);
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}
