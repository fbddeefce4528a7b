import { collectDefaultMetrics, Gauge } from 'prom-client';
import { poolUsage, query } from '../platform/database/database';
import { metrics } from '../platform/metrics';
import { checkHealth } from './health';

function gauge(name: string, help: string, labelNames: string[]): Gauge {
  return new Gauge({ name: `brushwork_${name}`, help, labelNames, registers: [metrics] });
}

const up = gauge('dependency_up', 'Whether this node finds it working.', ['dependency']);
const pool = gauge('database_connections', "This node's pool, and those who wait for it.", [
  'state',
]);
const jobs = gauge('jobs', "The whole site's unfinished and lately failed jobs.", [
  'queue',
  'state',
]);
const jobWait = gauge('job_wait_seconds', 'How long the oldest due job has waited.', ['queue']);
const mail = gauge('mail_messages', "The whole site's stored mail.", ['status']);

async function measureQueues(): Promise<void> {
  const counts = await query<{ queue: string; state: string; count: number }>(
    `select name as queue, state, count(*) from pgboss.job where state <> 'completed' group by 1, 2`,
  );
  for (const { count, ...labels } of counts) jobs.set(labels, count);

  const waits = await query<{ queue: string; seconds: number }>(
    `select queue.name as queue,
       coalesce(extract(epoch from now() - min(job.start_after)), 0)::float8 as seconds
     from pgboss.queue left join pgboss.job
       on job.name = queue.name and job.state < 'active' and job.start_after < now()
     group by 1`,
  );
  for (const { queue, seconds } of waits) jobWait.set({ queue }, seconds);

  const messages = await query<{ status: string; count: number }>(
    'select status, count(*) from mail_messages group by 1',
  );
  for (const { status, count } of messages) mail.set({ status }, count);
}

/** All metrics, in Prometheus's text format. During an outage, those that can still be had. */
export async function measure(): Promise<string> {
  // Started by the first scrape, so that a site that nobody watches pays nothing.
  if (!metrics.getSingleMetric('nodejs_version_info')) collectDefaultMetrics({ register: metrics });
  for (const [state, count] of Object.entries(poolUsage())) pool.set({ state }, count);

  const health = await checkHealth();
  for (const [dependency, isUp] of Object.entries(health)) up.set({ dependency }, Number(isUp));
  for (const stale of [jobs, jobWait, mail]) stale.reset();
  if (health.database) await measureQueues();
  return metrics.metrics();
}
