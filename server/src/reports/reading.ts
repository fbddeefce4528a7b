import { setImmediate } from 'node:timers/promises';
import { type SQL, sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { query } from '../platform/database/database';
import { isInRun, type Run } from './run';

const dialect = new PgDialect();

export const BY_NAME = sql`lower(users.last_name), lower(users.first_name), users.id`;

export function rowsOf<Row>(statement: SQL): Promise<Row[]> {
  const { sql: text, params } = dialect.sqlToQuery(statement);
  return query<Row>(text, params);
}

/**
 * A run's people in name order, as conditions on `users` that each hold for a few of them. Reading
 * a group at a time keeps memory flat, and holds no connection while a download is slow.
 */
export async function* groupsOfPeople(run: Run, size: number): AsyncGenerator<SQL> {
  const people = await rowsOf<{ id: number }>(
    sql`select users.id from users where ${isInRun(run)} order by ${BY_NAME}`,
  );
  for (let start = 0; start < people.length; start += size) {
    const ids = people.slice(start, start + size).map(({ id }) => id);
    yield sql`users.id = any(${sql.param(ids)}::integer[])`;
    // The embedded database never waits on I/O, so other requests would not get a turn.
    await setImmediate();
  }
}
