import { AsyncLocalStorage } from 'node:async_hooks';
import PgBoss from 'pg-boss';
import { afterCommit, query } from './database/database';
import { type JobLoop, startJobLoop } from './job-loop';
import { log } from './log';
import { tellOtherNodes } from './realtime';

/** A kind of durable background work. It may run more than once, so it must be safe to repeat. */
export interface Job<Data extends object = object> {
  name: string;
  retries: number;
  /** The first wait before a retry. It doubles each time. */
  retryDelaySeconds: number;
  /** The longest that a run may take. After that it is taken to be stuck, and the job is retried. */
  expireSeconds: number;
  run(data: Data, attempt: { isLast: boolean }): Promise<void>;
}

const BACKGROUND_PRIORITY = -10;

let boss: PgBoss | undefined;
const loops = new Map<string, JobLoop>();
const inherited = new AsyncLocalStorage<number>();

function queue(): PgBoss {
  if (!boss) throw new Error('The job queue is not open.');
  return boss;
}

/** Queues a job in the current transaction, so it exists exactly if its cause does. */
export async function enqueue<Data extends object>(
  job: Job<Data>,
  data: Data,
  priority = 0,
): Promise<void> {
  const id = await queue().send(job.name, data, {
    priority: priority + (inherited.getStore() ?? 0),
    retryLimit: job.retries,
    retryDelay: job.retryDelaySeconds,
    retryBackoff: true,
    expireInSeconds: job.expireSeconds,
  });
  if (!id) throw new Error(`No domain lists the job "${job.name}".`);
  afterCommit(() => wakeQueue(job.name));
  tellOtherNodes('job.queued', job.name);
}

export function wakeQueue(name: string): void {
  void loops.get(name)?.wake();
}

/** Jobs queued by this work wait behind all that people are waiting for. */
export function withLowPriority<Result>(work: () => Result): Result {
  return inherited.run(BACKGROUND_PRIORITY, work);
}

export async function openJobQueue(jobs: readonly Job[]): Promise<void> {
  boss = new PgBoss({
    // Going through `query` puts a `send` in its caller's transaction, on either database.
    db: { executeSql: async (text, values) => ({ rows: await query(text, values) }) },
    schedule: false,
    supervise: false,
  });
  boss.on('error', (error) => log.error({ err: error }, 'The job queue failed'));
  await boss.start();
  for (const job of jobs) await boss.createQueue(job.name);
}

/** With the embedded database no other process exists, so a job still active was interrupted. */
export async function requeueInterruptedJobs(): Promise<void> {
  await query(`update pgboss.job set state = 'retry' where state = 'active'`);
}

export function startJobs(jobs: readonly Job[]): void {
  for (const job of jobs) loops.set(job.name, startJobLoop(queue(), job));
}

/** Ends the jobs that are stuck, and clears out old ones. */
export async function maintainJobs(): Promise<void> {
  await queue().maintain();
}

/** Resolves when every job that is due has been run. */
export async function drainJobs(): Promise<void> {
  await Promise.all([...loops.values()].map((loop) => loop.wake()));
}

/** Takes no more jobs, and resolves when those in hand have ended. */
export async function finishJobs(): Promise<void> {
  await Promise.all([...loops.values()].map((loop) => loop.stop()));
}

export async function closeJobQueue(): Promise<void> {
  await finishJobs();
  loops.clear();
  await boss?.stop({ graceful: false });
  boss = undefined;
}
