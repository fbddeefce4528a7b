import type { MailingDraft, MailingFilters } from '@brushwork/contracts/api/mailings';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { scopedColumns } from '../dashboard/tables';
import { instant } from '../platform/database/columns';

/** One-time mail. Its recipients are worked out as it is sent, not when it is scheduled. */
export const mailings = pgTable(
  'mailings',
  {
    ...scopedColumns(),
    subject: text().notNull(),
    body: text().notNull(),
    delivery_method: text().$type<MailingDraft['delivery_method']>().notNull(),
    recipients: text().notNull(),
    filters: jsonb().$type<MailingFilters>().notNull(),
    send_at: instant().notNull(),
    status: text({ enum: ['queued', 'sending', 'sent'] })
      .notNull()
      .default('queued'),
    sent_count: integer().notNull().default(0),
    /** While it is being sent: the last address that has been dealt with, in their order. */
    sent_up_to: text().notNull().default(''),
  },
  (table) => [index().on(table.promotion_id, table.send_at)],
);
export type MailingRecord = typeof mailings.$inferSelect;
