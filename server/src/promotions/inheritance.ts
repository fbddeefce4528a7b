import { inArray, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { defaultPromotion, promotionById } from './queries';

/**
 * A promotion inherits activities, text, pictures and frames from its parent and from the default
 * promotion. To change or hide an inherited row it stores a copy whose `origin_id` names that row.
 * The item keeps the original's id, so logs and works that point at it survive the change.
 */
export interface Inheritable {
  id: number;
  promotion_id: number;
  origin_id: number | null;
  hidden: boolean;
  sequence: number;
}

/** The promotions that one takes from, nearest first: itself, its parent, the default. */
export async function lineageOf(promotionId: number): Promise<number[]> {
  const { parent_promotion_id } = await promotionById(promotionId);
  const { id: defaultId } = await defaultPromotion();
  return [...new Set([promotionId, parent_promotion_id ?? promotionId, defaultId])];
}

/** Each item's nearest version, in sequence. Hidden ones stay, for the history that names them. */
export function nearestVersions<Row extends Inheritable>(
  rows: readonly Row[],
  lineage: readonly number[],
): Row[] {
  const items = new Map<number, Row>();
  for (const promotionId of lineage.toReversed()) {
    for (const row of rows.filter((candidate) => candidate.promotion_id === promotionId)) {
      const id = row.origin_id ?? row.id;
      items.set(id, { ...row, id });
    }
  }
  return [...items.values()].sort((a, b) => a.sequence - b.sequence || a.id - b.id);
}

/** Loads a table's rows for a promotion's lineage, and keeps the nearest version of each. */
export async function inherited<Row extends Inheritable>(
  promotionId: number,
  table: { promotion_id: AnyPgColumn },
  select: (inLineage: SQL) => Promise<Row[]>,
): Promise<Row[]> {
  const lineage = await lineageOf(promotionId);
  return nearestVersions(await select(inArray(table.promotion_id, lineage)), lineage);
}
