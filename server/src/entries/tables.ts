import type { FeelsValue } from '@brushwork/contracts/api/entries';
import { sql } from 'drizzle-orm';
import { boolean, check, integer, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { activities } from '../activities/tables';
import { createdAt, day } from '../platform/database/columns';
import { ownerId } from '../users/tables';

/** In a table of their own, which nothing that serves staff ever joins. */
export const entryNotes = pgTable(
  'entry_notes',
  { user_id: ownerId(), recorded_on: day().notNull(), notes: text().notNull() },
  (table) => [primaryKey({ columns: [table.user_id, table.recorded_on] })],
);

export const entryActivities = pgTable(
  'entry_activities',
  {
    user_id: ownerId(),
    recorded_on: day().notNull(),
    activity_id: integer()
      .notNull()
      .references(() => activities.id),
    /** False once unlogged. The row stays, so that the log can be put back. */
    is_logged: boolean().notNull().default(true),
    feels_value: smallint().$type<FeelsValue>(),
    created_at: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.user_id, table.recorded_on, table.activity_id] }),
    check('entry_activities_feeling', sql`feels_value between -1 and 1`),
  ],
);
export type EntryActivityRecord = typeof entryActivities.$inferSelect;
