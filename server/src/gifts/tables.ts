import { boolean, index, integer, pgTable } from 'drizzle-orm/pg-core';
import { day } from '../platform/database/columns';
import { users } from '../users/tables';
import { workBonuses } from '../works/tables';

/** Where a bonus without a work came from. The recipient keeps it if the giver's account goes. */
export const gifts = pgTable(
  'gifts',
  {
    bonus_id: integer()
      .primaryKey()
      .references(() => workBonuses.id, { onDelete: 'cascade' }),
    parent_bonus_id: integer()
      .unique()
      .references(() => workBonuses.id, { onDelete: 'set null' }),
    giver_id: integer().references(() => users.id, { onDelete: 'set null' }),
    is_anonymous: boolean().notNull(),
    offered_on: day().notNull(),
  },
  (table) => [index().on(table.giver_id)],
);
