import { type AnyPgColumn, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { serialId } from '../platform/database/columns';
import { inheritanceColumns } from '../promotions/inheritance-columns';

export const customContent = pgTable(
  'custom_content',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => customContent.id),
    category: text().notNull(),
    key: text().notNull(),
    group: text(),
    title: text().notNull(),
    summary: text().notNull().default(''),
    content: text().notNull().default(''),
    image_file_id: uuid().references(() => files.id),
    /** For a tip. Without one, its mail takes the title. */
    email_subject: text(),
  },
  (table) => [
    unique().on(table.promotion_id, table.category, table.key),
    unique().on(table.promotion_id, table.origin_id),
  ],
);
export type ContentRecord = typeof customContent.$inferSelect;
