import { MEASURES } from '@brushwork/contracts/thresholds';
import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { day } from '../platform/database/columns';
import { ownerId } from '../users/tables';

/** A day's steps or minutes. Where both were given, the typed amount is a correction, and counts. */
export const dailyAmounts = pgTable(
  'daily_amounts',
  {
    user_id: ownerId(),
    recorded_on: day().notNull(),
    measure: text({ enum: MEASURES }).notNull(),
    typed_amount: integer(),
    device_amount: integer(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.recorded_on, table.measure] })],
);
