import { type SQL, sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { query, transaction } from '../platform/database/database';
import { isInRun, type Run } from './run';

const dialect = new PgDialect();

// Left to itself, PostgreSQL reads a whole table, and compiles the query, for each group of people.
const BY_INDEX = `
  set local enable_seqscan = off;
  set local random_page_cost = 1.1;
  set local jit = off;
  set local max_parallel_workers_per_gather = 0`;

export const BY_NAME = sql`users.sort_last, users.sort_first, users.id`;

/**
 * Stands in for `users`. `offset 0` has them sorted before any join, so that the first page of a
 * report does not work out the rows of everybody.
 */
export const sortedPeople = (people: SQL): SQL => sql`(
  select users.*, lower(last_name) as sort_last, lower(first_name) as sort_first
  from users where ${people} order by sort_last, sort_first, id offset 0) as users`;

export function rowsOf<Row>(statement: SQL): Promise<Row[]> {
  const { sql: text, params } = dialect.sqlToQuery(statement);
  return transaction(async () => {
    await query(BY_INDEX);
    return query<Row>(text, params);
  });
}

/**
 * A run's people in name order, as conditions on `users` that each hold for a few of them. Reading
 * a group at a time keeps memory flat, and holds no connection while a download is slow.
 */
export async function* groupsOfPeople(run: Run, size: number): AsyncGenerator<SQL> {
  const people = await rowsOf<{ id: number }>(
    sql`select users.id from ${sortedPeople(isInRun(run))} order by ${BY_NAME}`,
  );
  for (let start = 0; start < people.length; start += size) {
    const ids = people.slice(start, start + size).map(({ id }) => id);
    yield sql`users.id = any(${sql.param(ids)}::integer[])`;
  }
}

/** Reads each group while the one before it is being sent. */
export async function* readAhead<Rows>(
  groups: AsyncIterable<SQL>,
  read: (group: SQL) => Promise<Rows>,
): AsyncGenerator<Rows> {
  let previous: Promise<Rows> | undefined;
  for await (const group of groups) {
    const current = read(group);
    // Its failure is thrown when its turn comes, and of no interest if the download is dropped first.
    current.catch(() => {});
    if (previous) yield await previous;
    previous = current;
  }
  if (previous) yield await previous;
}
