import { AsyncResource } from 'node:async_hooks';
import { setTimeout } from 'node:timers/promises';
import type PgBoss from 'pg-boss';
import type { Job } from './jobs';
import { log } from './log';

/** For retries and for other nodes' jobs. A job queued on this node wakes the loop at once. */
const POLL_MS = 2_000;

export interface JobLoop {
  /** Resolves when the queue has been emptied. Never rejects. */
  wake: () => Promise<void>;
  /** Resolves when the job in hand has ended. */
  stop: () => Promise<void>;
}

/** Runs one queue's jobs, one at a time. pg-boss's own worker takes only one every two seconds. */
export function startJobLoop(boss: PgBoss, job: Job): JobLoop {
  let draining: Promise<void> | undefined;
  let woken = false;
  let stopped = false;

  async function runNext(): Promise<boolean> {
    const [next] = await boss.fetch<object>(job.name, { includeMetadata: true });
    if (!next) return false;
    try {
      await job.run(next.data, { isLast: next.retryCount >= next.retryLimit });
      await boss.complete(job.name, next.id);
    } catch (error) {
      log.warn({ err: error, job: job.name }, 'A job failed');
      await boss.fail(job.name, next.id);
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
      log.warn({ err: error, job: job.name }, 'The job queue could not be reached');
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
