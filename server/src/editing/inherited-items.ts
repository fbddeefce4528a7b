import type { Provenance } from '@brushwork/contracts/api/schemas';
import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { type Inheritable, lineageOf, nearestVersions } from '../promotions/inheritance';
import { lockForEditing } from './revisions';
import { twinAmong } from './twins';

type InheritableTable = PgTable &
  Record<'id' | 'promotion_id' | 'origin_id', AnyPgColumn> & { $inferSelect: Inheritable };

export type EditableItem<Row> = Row & { provenance: Provenance };

/** A promotion's view of one inheritable table, uncached. Ids are always the items' own. */
export interface InheritedItems<Row> {
  /** In sequence, hidden ones included. */
  list: (which?: SQL) => Promise<EditableItem<Row>[]>;
  get: (id: number) => Promise<EditableItem<Row>>;
  /** Adds an item, by default after the others that match `which`, unless it has just been added. */
  add: (values: Partial<Row>, maxItems: number, which?: SQL) => Promise<EditableItem<Row>>;
  /** Deletes an item of the promotion's own, with the copies that its heirs have made of it. */
  remove: (id: number) => Promise<void>;
  /** Changes the promotion's own version, which is first copied if the item is inherited. */
  change: (id: number, changes: Partial<Row>) => Promise<EditableItem<Row>>;
  /** Drops the promotion's copy, so that the inherited version shows again. */
  restoreDefault: (id: number) => Promise<EditableItem<Row>>;
  /** `ids` are all the items that match `which`, in their new order. Sequences count from 1. */
  reorder: (ids: readonly number[], which?: SQL) => Promise<void>;
}

/** `label` names an item in "… could not be found". Writes belong in a transaction. */
export function inheritedItems<Table extends InheritableTable>(
  table: Table,
  promotionId: number,
  label: string,
): InheritedItems<Table['$inferSelect']> {
  type Row = Table['$inferSelect'];
  // Drizzle can't follow a table's columns through a type parameter.
  const anyTable: PgTable = table;
  const versionsOf = (id: number): SQL | undefined => or(eq(table.id, id), eq(table.origin_id, id));
  const ownVersionOf = (id: number): SQL | undefined =>
    and(eq(table.promotion_id, promotionId), versionsOf(id));
  const lock = (): Promise<void> => lockForEditing(`${label}:${promotionId}`);

  function provenanceOf(row: Row): Provenance {
    if (row.promotion_id !== promotionId) return 'inherited';
    return row.origin_id === null ? 'own' : 'changed';
  }

  async function list(which?: SQL): Promise<EditableItem<Row>[]> {
    const lineage = await lineageOf(promotionId);
    const inLineage = and(inArray(table.promotion_id, lineage), which);
    const rows = (await db().select().from(anyTable).where(inLineage)) as unknown as Row[];
    return nearestVersions(rows, lineage).map((row) => ({ ...row, provenance: provenanceOf(row) }));
  }

  async function get(id: number): Promise<EditableItem<Row>> {
    const item = (await list(versionsOf(id))).find((candidate) => candidate.id === id);
    if (!item) throw notFound(label);
    return item;
  }

  async function write(item: EditableItem<Row>, changes: Partial<Row>): Promise<void> {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    if (given.length === 0) return;
    const { id, provenance, ...columns } = item;
    if (provenance === 'inherited') {
      const copy = { ...columns, promotion_id: promotionId, origin_id: id };
      await db()
        .insert(anyTable)
        .values({ ...copy, ...Object.fromEntries(given) });
    } else {
      await db().update(anyTable).set(Object.fromEntries(given)).where(ownVersionOf(id));
    }
    clearCaches();
  }

  return {
    list,
    get,

    async add(values, maxItems, which) {
      await lock();
      const items = await list(which);
      const twin = twinAmong(items, { ...values, provenance: 'own' });
      if (twin) return twin;
      if (items.length >= maxItems) throw conflict(`This list can hold ${maxItems} items at most.`);
      const sequence = values.sequence ?? (items.at(-1)?.sequence ?? 0) + 1;
      const added = await db()
        .insert(anyTable)
        .values({ ...values, promotion_id: promotionId, sequence })
        .returning({ id: table.id });
      clearCaches();
      return get(Number(onlyRow(added).id));
    },

    async remove(id) {
      await lock();
      if ((await get(id)).provenance !== 'own') {
        throw conflict("A default item can't be deleted here.");
      }
      await db().delete(anyTable).where(versionsOf(id));
      clearCaches();
    },

    async change(id, changes) {
      await lock();
      await write(await get(id), changes);
      return get(id);
    },

    async restoreDefault(id) {
      await lock();
      const { provenance } = await get(id);
      if (provenance === 'own') throw conflict('This item has no default to go back to.');
      await db().delete(anyTable).where(ownVersionOf(id));
      clearCaches();
      return get(id);
    },

    async reorder(ids, which) {
      await lock();
      const items = await list(which);
      if (items.length !== ids.length || !items.every(({ id }) => ids.includes(id))) {
        throw conflict('The list has changed since you opened it. Reload it and try again.');
      }
      for (const item of items) {
        const sequence = ids.indexOf(item.id) + 1;
        if (sequence !== item.sequence) await write(item, { sequence } as Partial<Row>);
      }
    },
  };
}
