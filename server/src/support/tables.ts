import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { users } from '../users/tables';

export const supportRequests = pgTable(
  'support_requests',
  {
    id: serialId(),
    kind: text({ enum: ['contact', 'feedback'] }).notNull(),
    /** Null for a request made on the dashboard host. */
    promotion_id: integer().references(() => promotions.id),
    /** The sender, if they were signed in, so that it goes when they do. */
    user_id: integer().references(() => users.id, { onDelete: 'cascade' }),
    first_name: text().notNull(),
    last_name: text().notNull(),
    organization: text().notNull(),
    email: text().notNull(),
    message: text().notNull(),
    rating: integer(),
    created_at: createdAt(),
  },
  (table) => [
    index().on(table.promotion_id, table.id),
    index().on(table.user_id),
    check('support_requests_rating', sql`rating between 1 and 5`),
  ],
);
export type SupportRecord = typeof supportRequests.$inferSelect;
