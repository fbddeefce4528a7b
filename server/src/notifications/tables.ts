import { NOTIFICATION_TYPES } from '@brushwork/contracts/notifications';
import { boolean, index, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { createdAt, serialId } from '../platform/database/columns';
import { ownerId } from '../users/tables';

export const notifications = pgTable(
  'notifications',
  {
    id: serialId(),
    user_id: ownerId(),
    type: text({ enum: NOTIFICATION_TYPES }).notNull(),
    key: text().notNull(),
    title: text().notNull(),
    message: text().notNull(),
    link: text(),
    seen: boolean().notNull().default(false),
    read: boolean().notNull().default(false),
    cleared: boolean().notNull().default(false),
    created_at: createdAt(),
  },
  (table) => [
    unique().on(table.user_id, table.key),
    // This operator class lets the index find keys by how they begin.
    index('notifications_key_index').on(table.key.op('text_pattern_ops')),
  ],
);
