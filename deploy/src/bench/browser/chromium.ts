import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/**
 * While a page is being driven, the first `Error` that a script makes has V8 parse that script again
 * for its line numbers. No visitor pays for that, and it would hide a difference between builds.
 */
const FLAGS = ['--js-flags=--no-enable-lazy-source-positions'];

function findChromium({ CHROMIUM_PATH, PATH = '' }: NodeJS.ProcessEnv): string {
  if (CHROMIUM_PATH) {
    if (existsSync(CHROMIUM_PATH)) return CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, and there is no such file.`);
  }
  const folders = PATH.split(delimiter).filter(Boolean);
  const found = NAMES.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  if (found) return found;
  throw new Error(
    `This benchmark needs Chromium. Put one of ${NAMES.join(', ')} on PATH, or set CHROMIUM_PATH.`,
  );
}

export async function withChromium<Result>(
  work: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findChromium(process.env), args: FLAGS });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}
