import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import type { Connection, Driver } from './driver';

function connectionTo(client: PGlite | Transaction): Connection {
  return {
    // Drizzle only calls `query`, which a transaction has too.
    orm: drizzle({ client: client as PGlite }),
    async query<Row>(text: string, values?: unknown[]): Promise<Row[]> {
      if (values) return (await client.query<Row>(text, values)).rows;
      return ((await client.exec(text)).at(-1)?.rows ?? []) as Row[];
    },
  };
}

/** Made aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/** PGlite has one connection: a query waits until any open transaction has ended. */
export async function openEmbedded(folder: string): Promise<Driver> {
  if (!existsSync(folder)) await create(folder);
  const client = await PGlite.create(folder);

  return {
    pool: connectionTo(client),

    async transaction(work) {
      try {
        return await client.transaction((open) => work(connectionTo(open)));
      } finally {
        // PGlite never waits on I/O, so back-to-back transactions would starve timers and sockets.
        await setImmediate();
      }
    },

    migrate: (migrationsFolder) => migrate(drizzle({ client }), { migrationsFolder }),
    inTurn: (work) => work(),
    usage: () => ({}),
    close: () => client.close(),
  };
}
