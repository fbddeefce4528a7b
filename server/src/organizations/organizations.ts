import type { Organization, OrganizationChanges } from '@brushwork/contracts/api/organizations';
import { and, eq, ne, type SQL, sql } from 'drizzle-orm';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import type { PageWindow } from '../http/paging';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { invalid, notFound } from '../platform/errors';
import { createOrganization } from '../promotions/create';
import { defaultPromotion } from '../promotions/queries';
import { organizations, promotions, resellers } from '../promotions/tables';
import { requireWorkablePolicy } from './password-rules';

export async function findOrganizations(
  which: SQL | undefined,
  { limit, offset }: PageWindow,
): Promise<Organization[]> {
  const { organization_id: defaultId } = await defaultPromotion();
  const rows = await db()
    .select({
      record: organizations,
      reseller: { id: resellers.id, name: resellers.name },
      promotions_count: db().$count(
        promotions,
        and(eq(promotions.organization_id, organizations.id), eq(promotions.is_default, false)),
      ),
    })
    .from(organizations)
    .innerJoin(resellers, eq(resellers.id, organizations.reseller_id))
    .where(which)
    .orderBy(sql`lower(${organizations.name})`, organizations.id)
    .limit(limit)
    .offset(offset);
  return rows.map(({ record, ...related }) => ({
    ...withRevision(record),
    ...related,
    is_default: record.id === defaultId,
    flags: {
      enable_account_lockouts: record.enable_account_lockouts,
      allow_autocomplete: record.allow_autocomplete,
    },
  }));
}

export async function organizationById(id: number, among?: SQL): Promise<Organization> {
  const which = and(eq(organizations.id, id), among);
  const [found] = await findOrganizations(which, { limit: 1, offset: 0 });
  if (!found) throw notFound('Organization');
  return found;
}

type Naming = Pick<Organization, 'name' | 'reseller_id'>;

async function requireFreeName(
  { name, reseller_id, id = 0 }: Naming & { id?: number },
  field: string,
): Promise<void> {
  await lockForEditing('organizations');
  if ((await db().$count(resellers, eq(resellers.id, reseller_id))) === 0) {
    throw invalid('Reseller could not be found', 'reseller_id');
  }
  const namesake = and(
    eq(organizations.reseller_id, reseller_id),
    sql`lower(${organizations.name}) = lower(${name})`,
    ne(organizations.id, id),
  );
  if ((await db().$count(organizations, namesake)) > 0) {
    throw invalid('This reseller already has an organization with this name.', field);
  }
}

/** Call it in a transaction: the rules are checked once the table has filled in its defaults. */
export async function addOrganization(
  { flags, ...values }: Naming & Omit<OrganizationChanges, 'revision'>,
  nameField = 'name',
): Promise<Organization> {
  await requireFreeName(values, nameField);
  const created = await createOrganization({ ...values, ...flags });
  requireWorkablePolicy(created);
  return organizationById(created.id);
}

export async function changeOrganization(
  id: number,
  { revision, flags, ...changes }: OrganizationChanges,
): Promise<Organization> {
  const before = await beginEdit('organizations', revision, () => organizationById(id));
  const after = { ...before, ...changes };
  await requireFreeName(after, 'name');
  requireWorkablePolicy(after);
  await db()
    .update(organizations)
    .set({ name: after.name, ...changes, ...flags })
    .where(eq(organizations.id, id));
  clearCaches();
  return organizationById(id);
}
