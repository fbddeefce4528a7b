import { query } from './database/database';
import { every } from './every';
import type { Job } from './jobs';
import { log } from './log';

const RENEW_MS = 4_000;
const LEASE_SECONDS = 20;

/** This node's running jobs, by id. */
const held = new Map<string, { queue: string; until: number }>();

/** Tells other nodes that a job is being worked on, for as long as its kind may take. */
export async function withLease(job: Job, id: string, work: () => Promise<void>): Promise<void> {
  held.set(id, { queue: job.name, until: performance.now() + job.expireSeconds * 1000 });
  await work().finally(() => held.delete(id));
}

async function renew(): Promise<void> {
  for (const [id, { queue, until }] of held) {
    if (performance.now() > until) continue;
    await query(
      `update pgboss.job set started_on = now() where name = $1 and id = $2 and state = 'active'`,
      [queue, id],
    );
  }
}

/** Even a last attempt is made again, once, so that the job can record that it has failed. */
async function requeueAbandoned(): Promise<void> {
  const jobs = await query<{ name: string }>(
    `update pgboss.job set state = 'retry'
     where state = 'active' and started_on < now() - $1 * interval '1 second'
       and retry_count <= retry_limit
     returning name`,
    [LEASE_SECONDS],
  );
  for (const { name } of jobs) log.warn({ job: name }, 'An abandoned job was queued again');
}

/**
 * Renews this node's leases, and queues again the jobs whose leases have run out because their
 * node has died. Returns the function that stops it.
 */
export function keepLeases(): () => Promise<void> {
  // After an outage every lease looks old, so the other nodes get a turn to renew theirs first.
  let goodRounds = 0;

  return every(RENEW_MS, async () => {
    try {
      await renew();
      await (goodRounds >= 2 ? requeueAbandoned() : query('select 1'));
      goodRounds += 1;
    } catch {
      goodRounds = 0;
    }
  });
}
