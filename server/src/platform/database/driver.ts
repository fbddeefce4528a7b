import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

export type Database = PgDatabase<PgQueryResultHKT>;

/** A way to reach the database: the pool, or one open transaction. */
export interface Connection {
  orm: Database;
  /** Plain SQL. Without values, the text may hold several statements. A name keeps it prepared. */
  query: <Row>(text: string, values?: unknown[], name?: string) => Promise<Row[]>;
}

export type PoolUsage = Partial<Record<'busy' | 'idle' | 'waiting', number>>;

/** What PostgreSQL and the embedded database have in common. */
export interface Driver {
  pool: Connection;
  transaction: <Result>(work: (connection: Connection) => Promise<Result>) => Promise<Result>;
  migrate: (migrationsFolder: string) => Promise<void>;
  /** Runs work while no other node is doing the same. Unlike a transaction, it may commit often. */
  inTurn: (work: () => Promise<void>) => Promise<void>;
  usage: () => PoolUsage;
  close: () => Promise<void>;
}
