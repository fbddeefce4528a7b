import { index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { createdAt, day, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { ownerId } from '../users/tables';

/** Every point that anyone holds. All totals can be rebuilt from these rows. */
export const pointEntries = pgTable(
  'point_entries',
  {
    id: serialId(),
    user_id: ownerId(),
    recorded_on: day().notNull(),
    source: text({
      enum: ['activity', 'quiz', 'bonus', 'behavior', 'gift', 'correction', 'steps', 'minutes'],
    }).notNull(),
    /** Names what was paid for, so that it can't be paid for twice. */
    source_key: text().notNull(),
    /** What the participant sees beside the points. */
    label: text().notNull(),
    points: integer().notNull(),
    created_at: createdAt(),
  },
  (table) => [
    unique('point_entries_paid_once').on(table.user_id, table.source, table.source_key),
    // A team's recount needs only these, and so none of a person's rows, which lie far apart.
    index('point_entries_by_day').on(
      table.user_id,
      table.recorded_on,
      table.created_at,
      table.points,
    ),
  ],
);
export type PointEntry = typeof pointEntries.$inferSelect;

/** A participant's running totals. The row is also the lock on their points, days and works. */
export const scores = pgTable(
  'scores',
  {
    user_id: ownerId().primaryKey(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
    total_points: integer().notNull().default(0),
    days_logged: integer().notNull().default(0),
  },
  // No index has the totals, so that changing one touches no index.
  (table) => [index().on(table.promotion_id)],
);
