import pg from 'pg';
import { every } from '../every';
import { log } from '../log';
import { CONNECT_TIMEOUT_MS, connectionOptions } from './connection-options';

const CHECK_MS = 2_500;

/** A refusal is an answer too: a server that is full or shutting down ends its own sessions. */
async function isSilent(url: string): Promise<boolean> {
  const probe = new pg.Client({ ...connectionOptions(url), query_timeout: CONNECT_TIMEOUT_MS });
  probe.on('error', () => {});
  try {
    await probe.connect();
    await probe.query('select 1');
    return false;
  } catch (error) {
    return !(error instanceof pg.DatabaseError);
  } finally {
    void probe.end();
  }
}

/**
 * A database that freezes or drops off the network closes no connections, so queries would wait for
 * many minutes. A time limit would also end honest long ones. Instead, a connection that stays busy
 * is cut when a new one gets no answer either. Returns the function that stops watching.
 */
export function watchForSilence(pool: pg.Pool, url: string): () => Promise<void> {
  const busySince = new Map<pg.PoolClient, number>();
  pool.on('acquire', (client) => busySince.set(client, performance.now()));
  pool.on('release', (_error, client) => busySince.delete(client));

  async function check(): Promise<void> {
    const slow = [...busySince].filter(([, since]) => performance.now() - since > CHECK_MS);
    if (slow.length === 0 || !(await isSilent(url))) return;
    log.warn('The database has stopped answering');
    for (const [client, since] of busySince) {
      if (performance.now() - since > CHECK_MS) void client.end();
    }
  }

  return every(CHECK_MS, check);
}
