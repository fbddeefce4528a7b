import { type AnyPgColumn, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { serialId } from '../platform/database/columns';
import { inheritanceColumns } from '../promotions/inheritance-columns';

export const levels = pgTable(
  'levels',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => levels.id),
    name: text().notNull(),
  },
  (table) => [unique().on(table.promotion_id, table.origin_id)],
);
