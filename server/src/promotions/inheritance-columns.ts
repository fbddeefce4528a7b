import { type AnyPgColumn, boolean, integer } from 'drizzle-orm/pg-core';
import { promotions } from './tables';

/** The columns of an inheritable table, given its own id column. See `inheritance.ts`. */
export const inheritanceColumns = (ownId: () => AnyPgColumn) => ({
  promotion_id: integer()
    .notNull()
    .references(() => promotions.id),
  origin_id: integer().references(ownId),
  hidden: boolean().notNull().default(false),
  sequence: integer().notNull().default(0),
});
