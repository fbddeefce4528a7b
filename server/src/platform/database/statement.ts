import { fillPlaceholders, type Placeholder, type Query, type SQL, sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { query } from './database';

/** Like `prepared`, for SQL that the query builder can't say. It is given its placeholders' values. */
export function statement<Row>(
  name: string,
  text: SQL,
): (values: Record<string, unknown>) => Promise<Row[]> {
  const built: Query = new PgDialect().sqlToQuery(text);
  return (values) => query<Row>(built.sql, fillPlaceholders(built.params, values), name);
}

/**
 * A placeholder whose value the planner can't see. PostgreSQL plans a prepared statement afresh on
 * every run if knowing the values makes it look cheaper, as it does for a limit or a short list.
 */
export function unseen(name: string, type: 'int' | 'int[]' | 'boolean[]' | 'text[]'): SQL {
  const cast = sql.raw(`::${type}`);
  return sql`(select ${sql.placeholder(name)}${cast})${cast}`;
}

/** The same for `limit` and `offset`, which take any SQL but are typed for a placeholder alone. */
export const unseenCount = (name: string): Placeholder =>
  unseen(name, 'int') as unknown as Placeholder;
