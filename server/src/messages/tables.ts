import { CONVERSATION_TYPES, MESSAGE_ACTIONS } from '@brushwork/contracts/messages';
import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { createdAt, instant, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { ownerId, users } from '../users/tables';

/** Its row is the lock that every send and every change of members takes. */
export const conversations = pgTable(
  'conversations',
  {
    id: serialId(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
    type: text({ enum: CONVERSATION_TYPES }).notNull(),
    team_id: integer().unique(),
    name: text(),
    creator_id: integer().references(() => users.id, { onDelete: 'set null' }),
    /** The members' ids in order, by which it is found again. Null for a team. */
    member_key: text(),
    last_sequence: integer().notNull().default(0),
    active_at: createdAt(),
  },
  (table) => [
    index().on(table.member_key),
    uniqueIndex('conversations_one_per_pair').on(table.member_key).where(sql`type = 'i'`),
    check('conversations_of_teams_name_them', sql`(type = 't') = (team_id is not null)`),
  ],
);
export type ConversationRecord = typeof conversations.$inferSelect;

const conversationId = () =>
  integer()
    .notNull()
    .references(() => conversations.id, { onDelete: 'cascade' });

export const conversationMembers = pgTable(
  'conversation_members',
  {
    conversation_id: conversationId(),
    user_id: ownerId(),
    seen_sequence: integer().notNull().default(0),
    seen_at: instant(),
    muted: boolean().notNull().default(false),
    /** They have left a direct conversation, which comes back with its next message. */
    has_left: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.conversation_id, table.user_id] }),
    index().on(table.user_id),
  ],
);

export const messages = pgTable(
  'messages',
  {
    id: serialId(),
    conversation_id: conversationId(),
    sequence: integer().notNull(),
    /** Null once its sender has been erased. */
    user_id: integer().references(() => users.id, { onDelete: 'set null' }),
    action: text({ enum: MESSAGE_ACTIONS }).notNull().default('message'),
    content: text().notNull().default(''),
    image_file_id: uuid().references(() => files.id, { onDelete: 'set null' }),
    client_key: text(),
    created_at: createdAt(),
  },
  (table) => [
    unique().on(table.conversation_id, table.sequence),
    unique().on(table.user_id, table.client_key),
  ],
);
export type MessageRecord = typeof messages.$inferSelect;
