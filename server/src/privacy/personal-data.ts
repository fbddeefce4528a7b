import { eq, getTableColumns } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { db } from '../platform/database/database';
import type { UserRecord } from '../users/tables';

type Read = (user: UserRecord) => Promise<unknown>;

/** What "Download my data" does about one column that points at `users`. Each needs an entry. */
export type PersonalData = { column: AnyPgColumn } & (
  | { name: string; read: Read }
  | { reason: string }
);

interface Shape {
  only?: string[];
  without?: string[];
  /** Adds the `name` of what a row points at: the pointer, the id that it holds, and the name. */
  naming?: [pointer: AnyPgColumn, id: AnyPgColumn, name: AnyPgColumn];
}

function rowsOf(column: AnyPgColumn, { only, without = [], naming }: Shape): Read {
  const shown = Object.fromEntries(
    Object.entries(getTableColumns(column.table)).filter(
      ([name]) =>
        only?.includes(name) ?? !(/hash|secret|client_key/.test(name) || without.includes(name)),
    ),
  );
  return ({ id }) => {
    if (!naming) return db().select(shown).from(column.table).where(eq(column, id));
    const [pointer, target, name] = naming;
    return db()
      .select({ name, ...shown })
      .from(column.table)
      .leftJoin(target.table, eq(target, pointer))
      .where(eq(column, id));
  };
}

/**
 * Adds `<name>.json` to the download. It holds the rows that point at the person, without hashes
 * and secrets, or else what a function of your own reads.
 */
export function inDownload(
  name: string,
  column: AnyPgColumn,
  how: Shape | Read = {},
): PersonalData {
  return { column, name, read: typeof how === 'function' ? how : rowsOf(column, how) };
}

export function leftOut(column: AnyPgColumn, reason: string): PersonalData {
  return { column, reason };
}
