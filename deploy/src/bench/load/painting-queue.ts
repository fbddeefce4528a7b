import type { WorkRoutes } from '@brushwork/contracts/api/works';
import { siteClient } from '../../site/client';
import { cookieOf, LARGE } from '../crowd/crowd';
import { runSql } from '../database';
import { type CrowdSite, untilIdle, withCrowdServer } from './crowd-server';
import { freshLogs } from './fresh-logs';
import type { LoadBenchmark } from './load-benchmark';
import { interleave, medianOf } from './rounds';

const PAINTINGS = 50;

/** Few enough connections to leave the painter some processor time to compete for. */
const LOGS = { requests: 1_000, connections: 4 };

/** Works that each have a different painting, whose next version has not been painted. */
const REPAINTABLE = `
  select distinct on (p.id) w.id, w.user_id from works w join paintings p on p.id = w.painting_id
  where w.promotion_id = $1 and p.status = 'ready' and not exists (
    select from paintings next where next.status = 'ready' and next.seed = p.seed + 1
      and (next.source_file_id, next.renderer) = (p.source_file_id, p.renderer))
  limit ${PAINTINGS}`;

async function requirePainting({ databaseUrl }: CrowdSite): Promise<void> {
  const waiting = `select from pgboss.job where name = 'paint' and state = 'created'`;
  if ((await runSql(databaseUrl, waiting)).length === 0) throw new Error('The queue ran empty.');
}

async function queuePaintings(site: CrowdSite): Promise<void> {
  const works = await runSql<{ id: number; user_id: number }>(site.databaseUrl, REPAINTABLE, [
    site.promotion.id,
  ]);
  if (works.length < PAINTINGS) throw new Error(`Only ${works.length} works can be repainted.`);
  for (const { id, user_id } of works) {
    const api = siteClient<WorkRoutes>(site.address, undefined, cookieOf(user_id));
    await api('PUT /api/works/reprocess', { body: { id } });
  }
}

export const paintingQueue: LoadBenchmark = {
  name: 'painting-queue',
  summary: `log an activity while ${PAINTINGS} paintings are queued`,

  run: async (crowdOf) =>
    withCrowdServer(await crowdOf(LARGE), async (site) => {
      const logger = await freshLogs(site);
      const { idle, busy } = await interleave(
        { warmUps: 1, rounds: 5 },
        {
          idle: () => logger.burst(LOGS),
          async busy() {
            await queuePaintings(site);
            const summary = await logger.burst(LOGS);
            await requirePainting(site);
            await untilIdle(site);
            return summary;
          },
        },
      );
      await logger.checkLedger();
      return [
        {
          label: 'logging p95',
          value: medianOf(busy, 'p95'),
          unit: 'ms',
          baseline: { label: 'painter idle', value: medianOf(idle, 'p95') },
          target: { atMostTimes: 2 },
        },
      ];
    }),
};
