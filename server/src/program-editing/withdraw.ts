import type { Outcome } from '@brushwork/contracts/api/program-editing';
import { eq, or } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { activities } from '../activities/tables';
import { noteForAudit } from '../audit/record';
import type { badges } from '../badges/tables';
import type { behaviors } from '../behaviors/tables';
import { inheritedItems } from '../editing/inherited-items';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';

/** A kind of item that history can point at. */
export interface Withdrawable {
  table: typeof activities | typeof badges | typeof behaviors;
  label: string;
  /** The columns that name an item which is in use. */
  usedIn: readonly AnyPgColumn[];
}

async function isInUse({ table, usedIn }: Withdrawable, id: number): Promise<boolean> {
  // A first use must wait for this lock, so none slips in between the look and the delete.
  await db().select({ id: table.id }).from(table).where(eq(table.id, id)).for('update');
  for (const column of usedIn) {
    const uses = await db()
      .select({ id: column })
      .from(column.table)
      .where(eq(column, id))
      .limit(1);
    if (uses.length > 0) return true;
  }
  return false;
}

/** Deleting and archiving also reach the promotions that inherit the item. */
export async function withdraw(
  kind: Withdrawable,
  promotionId: number,
  id: number,
): Promise<Outcome> {
  const { table, label } = kind;
  const items = inheritedItems(table, promotionId, label);
  const { name, provenance } = await items.get(id);
  const note = (verb: string): void =>
    noteForAudit({ about: name, action: `${verb} ${label.toLowerCase()}` });

  if (provenance === 'changed') {
    note('Go back to the default');
    await items.restoreDefault(id);
    return 'default_restored';
  }
  if (provenance === 'own' && (await isInUse(kind, id))) {
    note('Archive');
    await db()
      .update(table)
      .set({ hidden: true })
      .where(or(eq(table.id, id), eq(table.origin_id, id)));
    clearCaches();
    return 'archived';
  }
  note('Delete');
  await items.remove(id);
  return 'deleted';
}
