import { AsyncLocalStorage } from 'node:async_hooks';
import { log } from '../log';
import type { Connection, Database, Driver, PoolUsage } from './driver';
import { withRowMapper } from './row-mapper';

interface OpenTransaction {
  connection: Connection;
  ended: boolean;
  onEnd: ((committed: boolean) => void)[];
}

let driver: Driver | undefined;
const transactions = new AsyncLocalStorage<OpenTransaction>();

export function setDriver(opened: Driver): void {
  driver = opened;
}

function currentDriver(): Driver {
  if (!driver) throw new Error('The database is not open.');
  return driver;
}

export const poolUsage = (): PoolUsage => currentDriver().usage();

// A timer set inside a transaction inherits its context, and may outlive it.
function openTransaction(): OpenTransaction | undefined {
  const open = transactions.getStore();
  return open?.ended ? undefined : open;
}

export const isInTransaction = (): boolean => openTransaction() !== undefined;

function connection(): Connection {
  return openTransaction()?.connection ?? currentDriver().pool;
}

/** The current transaction if there is one, and otherwise the pool. */
export function db(): Database {
  return connection().orm;
}

/** Plain SQL, in the current transaction if there is one. */
export function query<Row>(text: string, values?: unknown[], name?: string): Promise<Row[]> {
  return connection().query<Row>(text, values, name);
}

/** Runs work all or nothing. Inside another transaction, it becomes part of that one. */
export async function transaction<Result>(work: () => Promise<Result>): Promise<Result> {
  if (openTransaction()) return work();

  const onEnd: OpenTransaction['onEnd'] = [];
  let committed = false;
  try {
    const result = await currentDriver().transaction(async (opened) => {
      const open: OpenTransaction = { connection: opened, ended: false, onEnd };
      try {
        return await transactions.run(open, work);
      } finally {
        open.ended = true;
      }
    });
    committed = true;
    return result;
  } finally {
    for (const callback of onEnd) {
      try {
        callback(committed);
      } catch (error) {
        log.error({ err: error }, 'A callback after a transaction failed');
      }
    }
  }
}

/** Calls back when the current transaction has ended either way, or at once outside one. */
export function afterTransaction(callback: (committed: boolean) => void): void {
  const open = openTransaction();
  if (open) open.onEnd.push(callback);
  else callback(true);
}

/** For effects that others can see, which must not happen if the transaction rolls back. */
export function afterCommit(effect: () => void): void {
  afterTransaction((committed) => {
    if (committed) effect();
  });
}

/** A statement for a hot path, which is built and planned once for each connection. */
export function prepared<Statement extends object>(
  build: (database: Database) => Statement,
): () => Statement {
  const statements = new WeakMap<Database, Statement>();
  return () => {
    const database = db();
    const known = statements.get(database);
    if (known) return known;
    const statement = withRowMapper(build(database));
    statements.set(database, statement);
    return statement;
  };
}

/** The row of a statement that always returns one, such as an insert. */
export function onlyRow<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('The statement returned no row.');
  return row;
}
