import { type AnyPgColumn, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { serialId } from '../platform/database/columns';
import { inheritanceColumns } from '../promotions/inheritance-columns';

/** Pictures for people who would rather not show a photo of their own. */
export const profileImages = pgTable(
  'profile_images',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => profileImages.id),
    name: text().notNull(),
    file_id: uuid()
      .notNull()
      .references(() => files.id),
  },
  (table) => [unique().on(table.promotion_id, table.origin_id)],
);
