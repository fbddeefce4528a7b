import { index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { serialId } from '../platform/database/columns';
import { locations, promotions } from '../promotions/tables';
import { users } from '../users/tables';

/** The roster: the people whom an employer lists as eligible. */
export const eligibilities = pgTable(
  'eligibilities',
  {
    id: serialId(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
    identifier: text().notNull(),
    first_name: text().notNull().default(''),
    last_name: text().notNull().default(''),
    /** Trimmed and in lower case. */
    email: text(),
    location_id: integer().references(() => locations.id, { onDelete: 'set null' }),
    /** Who has registered with it. Erasing them frees it. */
    user_id: integer()
      .unique()
      .references(() => users.id, { onDelete: 'set null' }),
  },
  (table) => [unique().on(table.promotion_id, table.identifier), index().on(table.location_id)],
);
export type EligibilityRecord = typeof eligibilities.$inferSelect;
