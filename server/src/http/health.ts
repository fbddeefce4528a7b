import type { FastifyInstance } from 'fastify';
import { query } from '../platform/database/database';
import { Refusal } from '../platform/errors';

/** `/healthz` says that the process is alive; `/readyz` that it can serve. Both answer any host. */
export function registerHealthChecks(app: FastifyInstance): void {
  app.get('/healthz', async () => ({ status: 'ok' }));

  app.get('/readyz', async () => {
    await query('select 1').catch(() => {
      throw new Refusal(503, "The database can't be reached.");
    });
    return { status: 'ready' };
  });
}
