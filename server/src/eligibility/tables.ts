import { sql } from 'drizzle-orm';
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
    /** What identifiers are compared by. `matchKey` gives the same in any database locale. */
    match_key: text().notNull().generatedAlwaysAs(sql`lower(identifier collate "C")`),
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
  (table) => [
    unique().on(table.promotion_id, table.match_key),
    index().on(table.location_id),
    index().on(table.email),
  ],
);
export type EligibilityRecord = typeof eligibilities.$inferSelect;
