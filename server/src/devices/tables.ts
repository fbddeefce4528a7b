import { pgTable, text, unique } from 'drizzle-orm/pg-core';
import { createdAt, instant, serialId } from '../platform/database/columns';
import { ownerId } from '../users/tables';

/** Each holds a token that can send its owner's steps and minutes. Revoking deletes the row. */
export const devices = pgTable(
  'devices',
  {
    id: serialId(),
    user_id: ownerId(),
    name: text().notNull(),
    token_hash: text().notNull().unique(),
    created_at: createdAt(),
    last_used_at: instant(),
  },
  (table) => [unique().on(table.user_id, table.name)],
);
export type DeviceRecord = typeof devices.$inferSelect;
