import type { FastifyInstance } from 'fastify';
import { log } from '../platform/log';
import { requestSeconds } from '../platform/metrics';

/** Machines ask for these every few seconds. */
const PROBES = ['/healthz', '/readyz', '/metrics'];

/**
 * Logs and counts each request by its route's pattern. The address itself is never used: its path
 * and its query can hold names and tokens.
 */
export function observeRequests(app: FastifyInstance): void {
  app.addHook('onResponse', ({ id, method, routeOptions }, { statusCode, elapsedTime }, done) => {
    const labels = { method, route: routeOptions.url ?? 'none', status: statusCode };
    requestSeconds.observe(labels, elapsedTime / 1000);
    const level = PROBES.includes(labels.route) ? 'debug' : 'info';
    log[level]({ request: id, ...labels, ms: Math.round(elapsedTime) }, 'Request');
    done();
  });
}
