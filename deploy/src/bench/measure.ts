import { execFile } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { PromotionRoutes } from '@brushwork/contracts/api/promotions';
import { siteClient } from '../site/client';
import type { BenchSite } from './bench-site';
import type { Figure } from './figure';

const SAMPLE_EVERY_MS = 100;
const OTHER_REQUEST_TARGET_MS = 1_000;

async function residentMegabytes(pid: number): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Number(stdout) / 1024;
}

async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times some work, while watching the server's memory and how long a visitor has to wait. */
export async function measure(
  site: BenchSite,
  targets: { seconds: number; megabytes: number },
  work: () => Promise<unknown>,
): Promise<Figure[]> {
  const visitor = siteClient<PromotionRoutes>(site.address);
  const visit = (): Promise<number> => millisecondsOf(() => visitor('GET /api/promotions/current'));
  await visit();
  const before = await residentMegabytes(site.pid);

  let isWorking = true;
  async function highest(sample: () => Promise<number>): Promise<number> {
    let most = await sample();
    while (isWorking) {
      await setTimeout(SAMPLE_EVERY_MS);
      most = Math.max(most, await sample());
    }
    return most;
  }
  const [peak, slowest, took] = await Promise.all([
    highest(() => residentMegabytes(site.pid)),
    highest(visit),
    millisecondsOf(work).finally(() => {
      isWorking = false;
    }),
  ]);

  const added = Math.max(0, peak - before);
  return [
    { label: 'time', value: took / 1000, unit: 's', target: { atMost: targets.seconds } },
    { label: 'added memory', value: added, unit: 'MB', target: { atMost: targets.megabytes } },
    {
      label: 'slowest other request',
      value: slowest,
      unit: 'ms',
      target: { atMost: OTHER_REQUEST_TARGET_MS },
    },
  ];
}
