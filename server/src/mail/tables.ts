import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, instant, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { users } from '../users/tables';

export const mailMessages = pgTable(
  'mail_messages',
  {
    id: serialId(),
    promotion_id: integer().references(() => promotions.id),
    /** The user whom it is to or from, if any, so that it goes when they do. */
    user_id: integer().references(() => users.id, { onDelete: 'cascade' }),
    to: text().notNull(),
    reply_to: text(),
    subject: text().notNull(),
    text: text().notNull(),
    html: text().notNull(),
    headers: jsonb().$type<Record<string, string>>().notNull().default({}),
    /** `outbox` means that the site had no mail server. */
    status: text({ enum: ['outbox', 'queued', 'sent', 'failed'] }).notNull(),
    last_error: text(),
    sent_at: instant(),
    created_at: createdAt(),
  },
  (table) => [index().on(table.promotion_id, table.id), index().on(table.user_id)],
);
export type MailRecord = typeof mailMessages.$inferSelect;
