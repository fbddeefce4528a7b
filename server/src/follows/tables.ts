import { sql } from 'drizzle-orm';
import { check, index, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { ownerId } from '../users/tables';

export const follows = pgTable(
  'follows',
  { user_id: ownerId(), followee_id: ownerId() },
  (table) => [
    primaryKey({ columns: [table.user_id, table.followee_id] }),
    index().on(table.followee_id),
    check('follows_someone_else', sql`user_id <> followee_id`),
  ],
);
