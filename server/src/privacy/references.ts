import { query } from '../platform/database/database';

export interface Reference {
  table: string;
  column: string;
  /** PostgreSQL's letter for what a deletion does: `c` cascades, and `n` sets null. */
  on_delete: string;
}

/** Every foreign key that points at a table. Read from the database, so no new one is missed. */
export function referencesTo(table: string): Promise<Reference[]> {
  return query<Reference>(
    `select relname::text as "table", attname::text as "column", confdeltype::text as on_delete
     from pg_constraint
     join pg_class on pg_class.oid = conrelid
     join pg_attribute on attrelid = conrelid and attnum = conkey[1]
     where contype = 'f' and confrelid = $1::text::regclass`,
    [table],
  );
}
