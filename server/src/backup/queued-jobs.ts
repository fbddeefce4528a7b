import type { Job } from '../platform/jobs';
import { type Column, type Table, tableExists } from './catalog';
import type { Rows } from './format';
import { insertRows, readRows } from './rows';

/** Part of the format. The state is left out, so a job that was running starts again. */
export const JOB_COLUMNS: Column[] = [
  { name: 'name', type: 'text' },
  { name: 'id', type: 'uuid' },
  { name: 'data', type: 'jsonb' },
  { name: 'priority', type: 'integer' },
  { name: 'retry_limit', type: 'integer' },
  { name: 'retry_count', type: 'integer' },
  { name: 'retry_delay', type: 'integer' },
  { name: 'retry_backoff', type: 'boolean' },
  { name: 'expire_in', type: 'interval' },
  { name: 'start_after', type: 'timestamptz' },
  { name: 'created_on', type: 'timestamptz' },
  { name: 'policy', type: 'text' },
  { name: 'singleton_key', type: 'text' },
];

const JOBS: Table = { schema: 'pgboss', name: 'job', columns: JOB_COLUMNS };

export async function* readQueuedJobs(): ReturnType<typeof readRows> {
  if (!(await tableExists('pgboss.job'))) return;
  yield* readRows(JOBS, `state in ('created', 'retry', 'active')`);
}

/** A job of a kind that this release no longer has is dropped, since nothing could run it. */
export function insertQueuedJobs(batch: Rows, kinds: readonly Job[]): Promise<void> {
  return insertRows(
    JOBS,
    batch.filter(([name]) => kinds.some((kind) => kind.name === name)),
  );
}
