import type { Reseller } from '@brushwork/contracts/api/organizations';
import { and, eq, ne, type SQL, sql } from 'drizzle-orm';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import type { PageWindow } from '../http/paging';
import { db } from '../platform/database/database';
import { invalid, notFound } from '../platform/errors';
import { createReseller } from '../promotions/create';
import { organizations, resellers } from '../promotions/tables';

export async function findResellers(
  which: SQL | undefined,
  { limit, offset }: PageWindow,
): Promise<Reseller[]> {
  const rows = await db()
    .select({
      record: { id: resellers.id, name: resellers.name },
      organizations_count: db().$count(organizations, eq(organizations.reseller_id, resellers.id)),
      promotions_count: sql<number>`(
        select count(*)::int from promotions p join organizations o on o.id = p.organization_id
        where o.reseller_id = resellers.id and not p.is_default)`,
    })
    .from(resellers)
    .where(which)
    .orderBy(sql`lower(${resellers.name})`, resellers.id)
    .limit(limit)
    .offset(offset);
  return rows.map(({ record, ...counts }) => ({ ...withRevision(record), ...counts }));
}

export async function resellerById(id: number): Promise<Reseller> {
  const [found] = await findResellers(eq(resellers.id, id), { limit: 1, offset: 0 });
  if (!found) throw notFound('Reseller');
  return found;
}

async function requireFreeName(name: string, field: string, ownId = 0): Promise<void> {
  await lockForEditing('resellers');
  const namesake = and(sql`lower(${resellers.name}) = lower(${name})`, ne(resellers.id, ownId));
  if ((await db().$count(resellers, namesake)) > 0) {
    throw invalid('There is already a reseller with this name.', field);
  }
}

export async function addReseller(name: string, nameField = 'name'): Promise<Reseller> {
  await requireFreeName(name, nameField);
  return resellerById(await createReseller(name));
}

export async function renameReseller(
  id: number,
  { name, revision }: { name: string; revision?: string },
): Promise<Reseller> {
  await beginEdit('resellers', revision, () => resellerById(id));
  await requireFreeName(name, 'name', id);
  await db().update(resellers).set({ name }).where(eq(resellers.id, id));
  return resellerById(id);
}
