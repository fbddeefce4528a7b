import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import { CONNECT_TIMEOUT_MS, connectionOptions } from './database/connection-options';
import { log } from './log';

const CHECK_MS = 5_000;

/** Carries socket events and signals between nodes, through PostgreSQL's LISTEN and NOTIFY. */
export interface NodeLink {
  adapter: ReturnType<typeof createAdapter>;
  /** Resolves when all that has been given to the adapter has been sent, or has failed. */
  sent: () => Promise<unknown>;
  /** Sends what is still waiting, calls `closeAdapter`, and closes the connections. */
  close: (closeAdapter: () => unknown) => Promise<void>;
}

/**
 * The adapter reconnects by itself, but says nothing of the events that it missed meanwhile, nor
 * notices a connection that has gone silent. So its listening connection is watched from outside,
 * and `onChange` is told whenever this node starts or stops hearing the others.
 */
export function openNodeLink(url: string, onChange: (isListening: boolean) => void): NodeLink {
  // The time limits are each connection's. As the pool's, they would drop the end of a long burst.
  class LinkClient extends pg.Client {
    constructor() {
      super({
        ...connectionOptions(url),
        application_name: 'brushwork-events',
        query_timeout: CONNECT_TIMEOUT_MS,
      });
    }
  }
  // One connection listens. The other sends, which keeps events in their order.
  const pool = new pg.Pool({ Client: LinkClient, max: 2 });
  const taken = new Set<pg.PoolClient>();
  const checking = new Set<pg.PoolClient>();
  let listener: pg.PoolClient | undefined;

  const isAdapters = (client: pg.PoolClient): boolean => client.listenerCount('notification') > 0;

  function lose(client: pg.PoolClient): void {
    // The adapter never gives a dead connection back to the pool.
    if (isAdapters(client) && taken.has(client)) client.release(true);
    if (client !== listener) return;
    listener = undefined;
    onChange(false);
  }

  async function check(client: pg.PoolClient): Promise<void> {
    if (checking.has(client)) return;
    checking.add(client);
    try {
      // It runs after the adapter's LISTEN, on the same connection.
      await client.query('select 1');
    } catch {
      return lose(client);
    } finally {
      checking.delete(client);
    }
    if (client === listener || !taken.has(client)) return;
    listener = client;
    onChange(true);
  }

  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}).on('end', () => lose(client)));
  pool.on('release', (_error, client) => taken.delete(client));
  pool.on('acquire', (client) => {
    taken.add(client);
    if (!listener) setImmediate(() => isAdapters(client) && check(client));
  });
  const timer = setInterval(() => listener && check(listener), CHECK_MS);

  const sent = (): Promise<unknown> => pool.query('select 1').catch(() => {});

  return {
    sent,
    adapter: createAdapter(pool, {
      errorHandler: (error) => {
        if (listener) log.warn({ err: error }, 'An event did not reach the other nodes');
      },
    }),

    async close(closeAdapter) {
      clearInterval(timer);
      if (listener) await sent();
      listener = undefined;
      await closeAdapter();
      // An attempt to reconnect that is under way would keep its connection for ever.
      pool.on('acquire', (client) => setImmediate(() => lose(client)));
      await pool.end();
    },
  };
}
