import { type AnyPgColumn, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { users } from '../users/tables';

export const files = pgTable(
  'files',
  {
    id: uuid().primaryKey(),
    /**
     * Who may read it at `/api/files/{id}`. A file whose rights follow something else, such as the
     * photo behind a work, stays `owner` and is served by that thing's own route.
     */
    audience: text({ enum: ['everyone', 'promotion', 'owner'] }).notNull(),
    owner_id: integer().references((): AnyPgColumn => users.id, { onDelete: 'set null' }),
    promotion_id: integer().references((): AnyPgColumn => promotions.id),
    content_type: text().notNull(),
    bytes: integer().notNull(),
    width: integer().notNull(),
    height: integer().notNull(),
    created_at: createdAt(),
  },
  (table) => [index().on(table.owner_id)],
);
export type FileRecord = typeof files.$inferSelect;
