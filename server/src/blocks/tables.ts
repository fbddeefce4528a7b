import { sql } from 'drizzle-orm';
import { check, index, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { createdAt } from '../platform/database/columns';
import { ownerId } from '../users/tables';

export const blocks = pgTable(
  'blocks',
  { blocker_id: ownerId(), blocked_id: ownerId(), created_at: createdAt() },
  (table) => [
    primaryKey({ columns: [table.blocker_id, table.blocked_id] }),
    index().on(table.blocked_id),
    check('blocks_are_of_others', sql`blocker_id <> blocked_id`),
  ],
);
