import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { StartupError } from '../errors';
import { log } from '../log';
import type { Connection, Driver } from './driver';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;
const MIGRATION_LOCK = 7_201_001;

// Counts and sums come back as numbers, as they do from the embedded database.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

function connectionTo(client: pg.Pool | pg.PoolClient): Connection {
  return {
    orm: drizzle(client),
    query: async (text, values) => (await client.query(text, values)).rows ?? [],
  };
}

export async function openPostgres(url: string): Promise<Driver> {
  const pool = new pg.Pool({
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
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
        await client.query('commit');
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

    async migrate(migrationsFolder) {
      const client = await pool.connect();
      try {
        // Nodes that start together take turns. Closing the connection frees the lock.
        await client.query('select pg_advisory_lock($1)', [MIGRATION_LOCK]);
        await migrate(drizzle(client), { migrationsFolder });
      } finally {
        client.release(true);
      }
    },

    close: () => pool.end(),
  };
}
