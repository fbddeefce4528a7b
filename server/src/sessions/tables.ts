import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, instant, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { ownerId } from '../users/tables';

export const sessions = pgTable(
  'sessions',
  {
    id: serialId(),
    token_hash: text().notNull().unique(),
    user_id: ownerId(),
    /** The host on which it works. Null is the dashboard. */
    promotion_id: integer().references(() => promotions.id),
    stay_logged_in: boolean().notNull(),
    /** The latest write or keepalive. Kept up only where the idle timeout is on. */
    active_at: createdAt(),
    expires_at: instant().notNull(),
    created_at: createdAt(),
  },
  (table) => [index().on(table.user_id), index().on(table.expires_at)],
);
