import { type CrowdOf, LARGE, SMALL } from '../crowd/crowd';
import type { Figure } from '../figure';
import { withBareServer } from './bare/bare';
import { type CrowdSite, withCrowdServer } from './crowd-server';
import { counted } from './load-benchmark';
import { medianOf, type Summary } from './rounds';

export const ROUNDS = { warmUps: 1, rounds: 5 };
export const CONNECTIONS = 32;

interface Servers {
  large: CrowdSite;
  small: CrowdSite;
  bare: URL;
}

/** Runs the product at both sizes, and the bare server. Only one of them is under load at a time. */
export async function withContestants<Result>(
  crowdOf: CrowdOf,
  work: (servers: Servers) => Promise<Result>,
): Promise<Result> {
  const [few, many] = [await crowdOf(SMALL), await crowdOf(LARGE)];
  return withCrowdServer(few, (small) =>
    withCrowdServer(many, (large) => withBareServer(many, (bare) => work({ large, small, bare }))),
  );
}

/** A call's rate against the bare server's, and its p95 against the same in the small crowd. */
export function rateAndGrowth(
  call: string,
  share: number,
  { large, small, bare }: Record<keyof Servers, Summary[]>,
): Figure[] {
  return [
    {
      label: call,
      value: medianOf(large, 'perSecond'),
      unit: 'requests/s',
      baseline: { label: 'bare', value: medianOf(bare, 'perSecond') },
      target: { atLeastTimes: share },
    },
    {
      label: `${call} p95 at ${counted(LARGE)}`,
      value: medianOf(large, 'p95'),
      unit: 'ms',
      baseline: { label: `at ${counted(SMALL)}`, value: medianOf(small, 'p95') },
      target: { atMostTimes: 1.5 },
    },
  ];
}
