import { setTimeout } from 'node:timers/promises';
import type { Crowd } from '../crowd/crowd';
import { runSql } from '../database';
import { withServer } from '../server-process';

const POLL_MS = 200;

export interface CrowdSite extends Crowd {
  /** The promotion's host. */
  address: URL;
}

/** Drops the paintings that are waiting, and waits until every other job has ended. */
export async function untilIdle({ databaseUrl }: Crowd): Promise<void> {
  const unfinished = `
    with dropped as (delete from pgboss.job where name = 'paint' and state < 'active')
    select from pgboss.job where state <= 'active' and start_after <= now()`;
  while ((await runSql(databaseUrl, unfinished)).length > 0) await setTimeout(POLL_MS);
}

/** Starts a server for a crowd. It logs each request, as a real site does and a demo does not. */
export function withCrowdServer<Result>(
  crowd: Crowd,
  work: (site: CrowdSite) => Promise<Result>,
): Promise<Result> {
  const serve = async ({ address: { port } }: { address: URL }): Promise<Result> => {
    await untilIdle(crowd);
    const address = new URL(`http://${crowd.promotion.subdomain}.localhost:${port}`);
    return work({ ...crowd, address });
  };
  return withServer(crowd, serve, { LOG_LEVEL: 'info' });
}
