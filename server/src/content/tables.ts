import { sql } from 'drizzle-orm';
import { type AnyPgColumn, pgTable, text, unique, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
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
    /** For a tip. Without one, its mail takes the tip's picture. */
    email_image_file_id: uuid().references(() => files.id),
    email_image_caption: text().notNull().default(''),
  },
  (table) => [
    // A parent may later add a key that a child has, and the child must still be able to copy that item.
    uniqueIndex('custom_content_own_key')
      .on(table.promotion_id, table.category, table.key)
      .where(sql`origin_id is null`),
    unique().on(table.promotion_id, table.origin_id),
  ],
);
export type ContentRecord = typeof customContent.$inferSelect;
