import { ASPECTS } from '@brushwork/contracts/painting';
import { type AnyPgColumn, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { serialId } from '../platform/database/columns';
import { inheritanceColumns } from '../promotions/inheritance-columns';
import { promotions } from '../promotions/tables';

const requiredFile = () =>
  uuid()
    .notNull()
    .references(() => files.id);

export const libraryPictures = pgTable(
  'library_pictures',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => libraryPictures.id),
    name: text().notNull(),
    description: text().notNull().default(''),
    category: text().notNull(),
    file_id: requiredFile(),
    thumbnail_file_id: requiredFile(),
  },
  (table) => [unique().on(table.promotion_id, table.origin_id)],
);
export type PictureRecord = typeof libraryPictures.$inferSelect;

/**
 * A program's library does not change under it: pictures that the default gains after its launch
 * wait until its library is updated, which removes this row.
 */
export const libraryCutOffs = pgTable('library_cut_offs', {
  promotion_id: integer()
    .primaryKey()
    .references(() => promotions.id),
  first_waiting_id: integer().notNull(),
});

export const frames = pgTable(
  'frames',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => frames.id),
    name: text().notNull(),
    /** Null fits every shape of canvas. */
    category: text({ enum: ASPECTS }),
    file_id: requiredFile(),
  },
  (table) => [unique().on(table.promotion_id, table.origin_id)],
);
export type FrameRecord = typeof frames.$inferSelect;
