import { FRIENDSHIP_STATUSES } from '@brushwork/contracts/friends';
import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text, unique, uniqueIndex } from 'drizzle-orm/pg-core';
import { createdAt, serialId } from '../platform/database/columns';
import { ownerId, users } from '../users/tables';

/** A friendship, a request for one, or an invitation to an address that has no account yet. */
export const friendships = pgTable(
  'friendships',
  {
    id: serialId(),
    friender_id: ownerId(),
    friendee_id: integer().references(() => users.id, { onDelete: 'cascade' }),
    friend_email: text(),
    status: text({ enum: FRIENDSHIP_STATUSES }).notNull().default('P'),
    message: text().notNull().default(''),
    created_at: createdAt(),
    updated_at: createdAt(),
  },
  (table) => [
    uniqueIndex('friendships_one_per_pair')
      .on(sql`least(friender_id, friendee_id)`, sql`greatest(friender_id, friendee_id)`)
      .where(sql`friendee_id is not null`),
    unique().on(table.friend_email, table.friender_id),
    index().on(table.friender_id),
    index().on(table.friendee_id),
    check('friendships_are_with_others', sql`friender_id <> friendee_id`),
    check('friendships_name_one_recipient', sql`(friendee_id is null) <> (friend_email is null)`),
  ],
);
export type FriendshipRecord = typeof friendships.$inferSelect;
