import { AsyncResource } from 'node:async_hooks';
import { setTimeout } from 'node:timers/promises';
import type PgBoss from 'pg-boss';
import { query } from './database/database';
import { causesOf, Outage } from './errors';
import { withLease } from './job-leases';
import type { Job } from './jobs';
import { log } from './log';
import { jobRuns } from './metrics';

/** For retries. A new job wakes the loop at once. */
const POLL_MS = 2_000;
const OUTAGE_WAIT_SECONDS = 5;

export interface JobLoop {
  /** Resolves when the queue has been emptied. Never rejects. */
  wake: () => Promise<void>;
  /** Resolves when the job in hand has ended. */
  stop: () => Promise<void>;
}

/** Puts a job back. Without a `started_on`, its next run does not count as a retry. */
async function postpone(job: Job, id: string): Promise<void> {
  await query(
    `update pgboss.job
     set state = 'retry', started_on = null, start_after = now() + $3 * interval '1 second'
     where name = $1 and id = $2 and state = 'active'`,
    [job.name, id, OUTAGE_WAIT_SECONDS],
  );
}

/** Runs one queue's jobs, one at a time. pg-boss's own worker takes only one every two seconds. */
export function startJobLoop(boss: PgBoss, job: Job): JobLoop {
  let draining: Promise<void> | undefined;
  let woken = false;
  let stopped = false;
  let isCutOff = false;

  async function runNext(): Promise<boolean> {
    const [next] = await boss.fetch<object>(job.name, { includeMetadata: true });
    isCutOff = false;
    if (!next) return false;
    try {
      const isLast = next.retryCount >= next.retryLimit;
      await withLease(job, next.id, () => job.run(next.data, { isLast }));
      await boss.complete(job.name, next.id);
      jobRuns.inc({ queue: job.name, outcome: 'completed' });
    } catch (error) {
      const mustWait = causesOf(error).some((cause) => cause instanceof Outage);
      log.warn({ err: error, job: job.name }, mustWait ? 'A job has to wait' : 'A job failed');
      jobRuns.inc({ queue: job.name, outcome: mustWait ? 'postponed' : 'failed' });
      await (mustWait ? postpone(job, next.id) : boss.fail(job.name, next.id));
    }
    return true;
  }

  async function drain(): Promise<void> {
    try {
      while (woken && !stopped) {
        // A job is due only after the instant it was queued, and the embedded clock is coarse.
        await setTimeout(2);
        woken = false;
        if (await runNext()) woken = true;
      }
    } catch (error) {
      if (!isCutOff) log.warn({ err: error, job: job.name }, 'The job queue could not be reached');
      isCutOff = true;
    } finally {
      draining = undefined;
    }
  }

  // Bound, so that jobs don't inherit the clock or priority of the request that woke the loop.
  const wake = AsyncResource.bind((): Promise<void> => {
    if (stopped) return Promise.resolve();
    woken = true;
    draining ??= drain();
    return draining;
  });

  const poll = setInterval(wake, POLL_MS);
  void wake();

  return {
    wake,
    async stop() {
      stopped = true;
      clearInterval(poll);
      await draining;
    },
  };
}
