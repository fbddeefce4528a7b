import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const FINISH_MS = 20_000;
const SWEEP_MS = 100;

const leaving = new WeakSet<FastifyInstance>();

export const isLeaving = (app: FastifyInstance): boolean => leaving.has(app);

/** Goes on serving while `/readyz` says no, which gives a load balancer time to notice. */
export async function announceLeaving(app: FastifyInstance, seconds: number): Promise<void> {
  leaving.add(app);
  await sleep(seconds * 1000);
}

/** Stops listening, and lets the requests in hand finish. */
export async function finishRequests(app: FastifyInstance): Promise<void> {
  // A kept-alive connection would otherwise stay open after its last answer.
  const sweep = setInterval(() => app.server.closeIdleConnections(), SWEEP_MS);
  const deadline = setTimeout(() => app.server.closeAllConnections(), FINISH_MS);
  try {
    await app.close();
  } finally {
    clearInterval(sweep);
    clearTimeout(deadline);
  }
}
