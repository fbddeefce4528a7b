import type { FastifyInstance } from 'fastify';

const ANY_REQUEST_MS = 120_000;
/** One megabit a second. */
const BYTES_PER_MS = 125;

/** The most that any request gets, which is enough for the largest video. */
export const MAX_SENDING_MS = 30 * 60_000;

/** Cuts off a client that is slow to send its request. A large upload gets longer. */
export function limitSendingTime(app: FastifyInstance): void {
  app.addHook('onRequest', ({ raw, headers }, _reply, done) => {
    const bytes = Number(headers['content-length'] ?? 0);
    if (bytes > 0 || headers['transfer-encoding']) {
      const allowed = Math.min(ANY_REQUEST_MS + bytes / BYTES_PER_MS, MAX_SENDING_MS);
      const timer = setTimeout(() => raw.complete || raw.destroy(), allowed).unref();
      raw.once('close', () => clearTimeout(timer));
    }
    done();
  });
}
