import { RENDERER_NAMES, type RendererSettings } from '@brushwork/contracts/painting';
import {
  type AnyPgColumn,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { serialId } from '../platform/database/columns';

/** A named renderer with its settings. Styles belong to the site, not to a promotion. */
export const workStyles = pgTable('work_styles', {
  id: serialId(),
  name: text().notNull(),
  description: text().notNull().default(''),
  renderer: text({ enum: RENDERER_NAMES }).notNull(),
  settings: jsonb().$type<RendererSettings>().notNull(),
  sample_file_id: uuid().references((): AnyPgColumn => files.id),
});
export type StyleRecord = typeof workStyles.$inferSelect;

export const styleCollections = pgTable('style_collections', {
  id: serialId(),
  name: text().notNull(),
});

export const collectionStyles = pgTable(
  'collection_styles',
  {
    collection_id: integer()
      .notNull()
      .references(() => styleCollections.id, { onDelete: 'cascade' }),
    style_id: integer()
      .notNull()
      .references(() => workStyles.id),
    week: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.collection_id, table.style_id] })],
);
