import { LARGE } from '../crowd/crowd';
import type { Figure } from '../figure';
import { bareReads } from './bare/bare';
import { CONNECTIONS, ROUNDS, rateAndGrowth, withContestants } from './contest';
import { counted, type LoadBenchmark } from './load-benchmark';
import { leaderboard, readsBy, studio, wallPage } from './read-calls';
import { interleave, summarise } from './rounds';

const BARE_READS = { requests: 15_000, connections: CONNECTIONS };

const CALLS = [
  { name: 'Studio', read: studio, share: 0.2, requests: 3_000 },
  { name: 'leaderboard', read: leaderboard, share: 0.2, requests: 3_000 },
  { name: 'wall page', read: wallPage, share: 0.1, requests: 1_000 },
];

export const reads: LoadBenchmark = {
  name: 'reads',
  summary: `read the Studio, the leaderboard and the wall, among ${counted(LARGE)} participants`,

  run: (crowdOf) =>
    withContestants(crowdOf, async (servers) => {
      const bare = bareReads(servers.bare, servers.large);
      const figures: Figure[] = [];
      for (const { name, read, share, requests } of CALLS) {
        const [large, small] = [readsBy(servers.large, read), readsBy(servers.small, read)];
        const burst = { requests, connections: CONNECTIONS };
        const rounds = await interleave(ROUNDS, {
          bare: () => summarise(bare, BARE_READS),
          large: () => summarise(large, burst),
          small: () => summarise(small, burst),
        });
        figures.push(...rateAndGrowth(name, share, rounds));
      }
      return figures;
    }),
};
