import { type AnyPgColumn, boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, instant, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { ownerId, users } from '../users/tables';

export const sessions = pgTable(
  'sessions',
  {
    id: serialId(),
    token_hash: text().notNull().unique(),
    user_id: ownerId(),
    /** The host on which it works. Null is the dashboard. */
    promotion_id: integer().references(() => promotions.id),
    /** The Master who is acting as the user, and their own session, which this one ends with. */
    impersonator_id: integer().references(() => users.id, { onDelete: 'cascade' }),
    impersonator_session_id: integer().references((): AnyPgColumn => sessions.id, {
      onDelete: 'cascade',
    }),
    stay_logged_in: boolean().notNull(),
    /** The latest write or keepalive. Kept up only where the idle timeout is on. */
    active_at: createdAt(),
    expires_at: instant().notNull(),
    created_at: createdAt(),
  },
  (table) => [
    index().on(table.user_id),
    index().on(table.expires_at),
    index().on(table.impersonator_id),
    index().on(table.impersonator_session_id),
  ],
);
