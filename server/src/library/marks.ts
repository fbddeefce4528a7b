import { LIBRARY_LIMITS } from '@brushwork/contracts/library';
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { now } from '../platform/clock';
import { db } from '../platform/database/database';
import type { UserRecord } from '../users/tables';
import type { MarksTable } from './marks-table';

type Reader = Pick<UserRecord, 'id'>;
type Mark = Pick<MarksTable['$inferInsert'], 'favorited_at' | 'viewed_at'>;

async function setMark(table: MarksTable, user: Reader, itemId: number, mark: Mark): Promise<void> {
  await db()
    .insert(table)
    .values({ ...mark, user_id: user.id, item_id: itemId })
    .onConflictDoUpdate({ target: [table.user_id, table.item_id], set: mark });
}

export async function setFavorite(
  table: MarksTable,
  user: Reader,
  itemId: number,
  favorited: boolean,
): Promise<{ favorited: boolean }> {
  await setMark(table, user, itemId, { favorited_at: favorited ? now() : null });
  return { favorited };
}

export function recordView(table: MarksTable, user: Reader, itemId: number): Promise<void> {
  return setMark(table, user, itemId, { viewed_at: now() });
}

/** Somebody who is signed out has none. */
export async function favoriteIds(table: MarksTable, user: Reader | null): Promise<Set<number>> {
  if (!user) return new Set();
  const rows = await db()
    .select({ id: table.item_id })
    .from(table)
    .where(and(eq(table.user_id, user.id), isNotNull(table.favorited_at)));
  return new Set(rows.map(({ id }) => id));
}

/** The last few of `items` that a reader viewed, latest first. */
export async function recentlyViewed<Item extends { id: number }>(
  table: MarksTable,
  user: Reader,
  items: readonly Item[],
): Promise<Item[]> {
  const views = await db()
    .select({ id: table.item_id })
    .from(table)
    .where(and(eq(table.user_id, user.id), isNotNull(table.viewed_at)))
    .orderBy(desc(table.viewed_at));
  const itemsById = new Map(items.map((item) => [item.id, item]));
  return views.flatMap(({ id }) => itemsById.get(id) ?? []).slice(0, LIBRARY_LIMITS.recentlyViewed);
}
