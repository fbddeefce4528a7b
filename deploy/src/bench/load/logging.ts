import { LARGE } from '../crowd/crowd';
import { bareWrites } from './bare/bare';
import { CONNECTIONS, ROUNDS, rateAndGrowth, withContestants } from './contest';
import { freshLogs } from './fresh-logs';
import { counted, type LoadBenchmark } from './load-benchmark';
import { interleave, summarise } from './rounds';

/** The small crowd has about 8,500 logs to make in a day, which all the rounds share. */
const LOGS = { requests: 1_200, connections: CONNECTIONS };
const BARE_WRITES = { requests: 6_000, connections: CONNECTIONS };

export const logging: LoadBenchmark = {
  name: 'logging',
  summary: `log an activity, among ${counted(LARGE)} participants`,

  run: (crowdOf) =>
    withContestants(crowdOf, async (servers) => {
      const [large, small] = [await freshLogs(servers.large), await freshLogs(servers.small)];
      const bare = bareWrites(servers.bare, servers.large);
      const rounds = await interleave(ROUNDS, {
        bare: () => summarise(bare, BARE_WRITES),
        large: () => large.burst(LOGS),
        small: () => small.burst(LOGS),
      });
      await large.checkLedger();
      await small.checkLedger();
      return rateAndGrowth('logging', 0.25, rounds);
    }),
};
