import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { StartupError } from '../errors';
import { log } from '../log';
import { connectionOptions } from './connection-options';
import type { Connection, Driver } from './driver';
import { watchForSilence } from './watchdog';

const MIGRATION_LOCK = 7_201_001;
const TURN_LOCK = 7_201_000;

/** A new connection has to read the catalogue and plan each prepared statement again. */
const IDLE_MS = 5 * 60_000;

// Counts and sums come back as numbers, as they do from the embedded database.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

function connectionTo(client: pg.Pool | pg.PoolClient): Connection {
  return {
    orm: drizzle(client),
    query: async (text, values, name) => (await client.query({ text, values, name })).rows ?? [],
  };
}

/** Holds a lock on a connection of its own. Closing that frees it, as does the node's death. */
async function holding(
  url: string,
  lock: number,
  work: (client: pg.Client) => Promise<void>,
): Promise<void> {
  const client = new pg.Client(connectionOptions(url));
  client.on('error', () => {});
  await client.connect();
  try {
    await client.query('select pg_advisory_lock($1)', [lock]);
    await work(client);
  } finally {
    await client.end();
  }
}

export async function openPostgres(url: string, poolSize: number): Promise<Driver> {
  const pool = new pg.Pool({
    ...connectionOptions(url),
    max: poolSize,
    idleTimeoutMillis: IDLE_MS,
  });
  // A dropped connection emits an error, on the pool if it is idle and on the client if not.
  // Unheard, either would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => {
    client.on('error', (error) => log.warn({ err: error }, 'A database connection was lost'));
  });

  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const reason = error instanceof Error && error.message ? error.message : 'no answer';
    throw new StartupError(`The database at DATABASE_URL can't be reached (${reason}).`);
  }

  const stopWatching = watchForSilence(pool, url);
  // Kept for a client's lifetime, so that its prepared statements are built once.
  const connections = new WeakMap<pg.PoolClient, Connection>();

  return {
    pool: connectionTo(pool),

    async transaction(work) {
      const client = await pool.connect();
      const connection = connections.get(client) ?? connectionTo(client);
      connections.set(client, connection);
      let broken = false;
      try {
        await client.query('begin');
        const result = await work(connection);
        // After a failed statement that the work ignored, PostgreSQL rolls back without an error.
        const { command } = await client.query('commit');
        if (command !== 'COMMIT') throw new Error('The transaction was rolled back.');
        return result;
      } catch (error) {
        await client.query('rollback').catch(() => {
          broken = true;
        });
        throw error;
      } finally {
        client.release(broken);
      }
    },

    migrate: (migrationsFolder) =>
      holding(url, MIGRATION_LOCK, (client) => migrate(drizzle(client), { migrationsFolder })),

    inTurn: (work) => holding(url, TURN_LOCK, work),

    usage: () => ({
      busy: pool.totalCount - pool.idleCount,
      idle: pool.idleCount,
      waiting: pool.waitingCount,
    }),

    async close() {
      await pool.end();
      await stopWatching();
    },
  };
}
