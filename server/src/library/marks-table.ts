import { type AnyPgColumn, index, integer, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { instant } from '../platform/database/columns';
import { ownerId } from '../users/tables';

/** A table of each reader's favourites and latest views, for one kind of library item. */
export const marksTable = (name: string, itemId: () => AnyPgColumn) =>
  pgTable(
    name,
    {
      user_id: ownerId(),
      item_id: integer().notNull().references(itemId, { onDelete: 'cascade' }),
      favorited_at: instant(),
      viewed_at: instant(),
    },
    (table) => [primaryKey({ columns: [table.user_id, table.item_id] }), index().on(table.item_id)],
  );
export type MarksTable = ReturnType<typeof marksTable>;
