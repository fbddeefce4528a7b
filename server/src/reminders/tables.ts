import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { day } from '../platform/database/columns';
import { ownerId } from '../users/tables';

/** What each person has been mailed about. The row is claimed in the transaction that queues the mail. */
export const reminderClaims = pgTable(
  'reminder_claims',
  {
    user_id: ownerId(),
    /** `tip`, or `evaluation:<id>`. */
    subject: text().notNull(),
    /** The last day, in their own zone, on which it was sent. */
    sent_on: day().notNull(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.subject] })],
);
