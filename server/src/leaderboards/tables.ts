import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { ownerId } from '../users/tables';

const promotionId = () =>
  integer()
    .notNull()
    .references(() => promotions.id);

/**
 * All that places a member on a board, copied into one row so that one index holds the board's
 * order. Its lock makes a member's logging and their changes of profile take turns.
 */
export const standings = pgTable(
  'standings',
  {
    user_id: ownerId().primaryKey(),
    promotion_id: promotionId(),
    location_id: integer(),
    /** Whether they are on the individual board. Their location's average has them either way. */
    is_ranked: boolean().notNull(),
    points: integer().notNull(),
    /** The full name without case or accents, for sorting and searching. */
    name: text().notNull(),
  },
  (table) => [
    index('standings_board')
      .on(table.promotion_id, table.points.desc().nullsFirst(), table.name, table.user_id)
      .where(sql`is_ranked`),
    index().on(table.location_id),
  ],
);
export type Standing = typeof standings.$inferSelect;

/** The `place` of the counts that cover a whole promotion. */
export const EVERYWHERE = 0;

/** How many people hold each score. A count may be spread over several rows: always read the sum. */
export const scoreCounts = pgTable(
  'score_counts',
  {
    id: serialId(),
    promotion_id: promotionId(),
    /** A location's id, for the people directly in it, or `EVERYWHERE`. */
    place: integer().notNull(),
    is_ranked: boolean().notNull(),
    points: integer().notNull(),
    people: integer().notNull(),
  },
  (table) => [index().on(table.promotion_id, table.place, table.points)],
);
