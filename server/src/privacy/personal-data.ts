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

function wholeRows(column: AnyPgColumn): Read {
  const shown = Object.entries(getTableColumns(column.table)).filter(
    ([name]) => !/hash|secret|client_key/.test(name),
  );
  return ({ id }) =>
    db().select(Object.fromEntries(shown)).from(column.table).where(eq(column, id));
}

/**
 * Adds `<name>.json` to the download. By default it holds the rows that point at the person,
 * without hashes and secrets. Give `read` where rows need more to make sense, or say too much.
 */
export function inDownload(name: string, column: AnyPgColumn, read?: Read): PersonalData {
  return { column, name, read: read ?? wholeRows(column) };
}

export function leftOut(column: AnyPgColumn, reason: string): PersonalData {
  return { column, reason };
}
