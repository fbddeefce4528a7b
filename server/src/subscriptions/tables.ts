import { sql } from 'drizzle-orm';
import { boolean, check, pgTable } from 'drizzle-orm/pg-core';
import { ownerId } from '../users/tables';

/** Someone without a row has changed nothing, and receives every kind of mail. */
export const subscriptions = pgTable(
  'subscriptions',
  {
    user_id: ownerId().primaryKey(),
    email_daily: boolean().notNull(),
    email_reminders: boolean().notNull(),
    email_friend_requests: boolean().notNull(),
    email_wall_posts: boolean().notNull(),
    email_team: boolean().notNull(),
    email_gallery: boolean().notNull(),
    email_unsubscribe_all: boolean().notNull(),
  },
  () => [
    check(
      'subscriptions_all_means_all',
      sql`not (email_unsubscribe_all and (email_daily or email_reminders or email_friend_requests or email_wall_posts or email_team or email_gallery))`,
    ),
  ],
);
