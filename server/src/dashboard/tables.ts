import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, instant, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { users } from '../users/tables';

/** The columns of something that staff send or ask for, about the people in their scope. */
export const scopedColumns = () => ({
  id: serialId(),
  promotion_id: integer()
    .notNull()
    .references(() => promotions.id),
  sender_id: integer().references(() => users.id, { onDelete: 'set null' }),
  /** The scope as it was then, its topmost location first. Null is the whole promotion. */
  location_ids: integer().array(),
  created_at: createdAt(),
});

export const notices = pgTable(
  'promotional_notifications',
  { ...scopedColumns(), message: text().notNull(), recipient_count: integer().notNull() },
  (table) => [index().on(table.promotion_id, table.id)],
);

export const galleryExports = pgTable('gallery_exports', {
  ...scopedColumns(),
  /** How many zips are ready, and the last work in them. */
  parts: integer().notNull().default(0),
  last_work_id: integer().notNull().default(0),
  mailed_at: instant(),
  expires_at: instant().notNull(),
});
export type GalleryExport = typeof galleryExports.$inferSelect;
