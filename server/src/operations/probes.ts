import type { FastifyInstance } from 'fastify';
import { isLeaving } from '../http/drain';
import { Refusal } from '../platform/errors';
import { checkHealth } from './health';

/** `/healthz` says that the process is alive; `/readyz` that it can serve. Both answer any host. */
export function registerProbes(app: FastifyInstance): void {
  app.get('/healthz', async () => ({ status: 'ok' }));

  app.get('/readyz', async (_request, reply) => {
    if (isLeaving(app)) throw new Refusal(503, 'This node is shutting down.');
    const { database, store, mail } = await checkHealth();
    if (!database) throw new Refusal(503, "The database can't be reached.");

    // All nodes share these, and most of the site works without them: no reason to stop serving.
    const problems = [
      ...(store ? [] : ["The file store can't be reached."]),
      ...(mail ? [] : ['Mail is waiting to be tried again.']),
    ];
    reply.header('cache-control', 'no-store');
    return problems.length > 0 ? { status: 'degraded', problems } : { status: 'ready' };
  });
}
