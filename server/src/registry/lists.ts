import type { PageMeta } from '@brushwork/contracts/api/schemas';
import { desc, eq } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { type PagedCall, pageMeta, pageWindow } from '../http/paging';
import { db } from '../platform/database/database';

/** A page of one of the registry's tables, newest first, for one remote or for all. */
export async function newestFirst<Table extends PgTable & { name: PgColumn }>(
  call: PagedCall,
  table: Table,
  age: PgColumn,
  name: string | undefined,
): Promise<{ data: Table['$inferSelect'][]; meta: PageMeta }> {
  const { limit, offset } = pageWindow(call);
  const named = name ? eq(table.name, name) : undefined;
  const source: PgTable = table;
  const data = await db()
    .select()
    .from(source)
    .where(named)
    .orderBy(desc(age))
    .limit(limit)
    .offset(offset);
  return { data, meta: pageMeta(call, await db().$count(source, named)) };
}
