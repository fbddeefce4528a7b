import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { sessions } from '../sessions/tables';
import { ownerId } from '../users/tables';

export const sessionLinks = pgTable(
  'session_links',
  {
    token_hash: text().primaryKey(),
    user_id: ownerId(),
    /** The host on which it works. Null is the dashboard. */
    promotion_id: integer().references(() => promotions.id),
    path: text().notNull(),
    /** The session that asked for it. If that is somebody else's, this is an impersonation. */
    asked_in_session_id: integer().references(() => sessions.id, { onDelete: 'cascade' }),
    stay_logged_in: boolean().notNull(),
    expires_at: instant().notNull(),
  },
  (table) => [index().on(table.user_id), index().on(table.asked_in_session_id)],
);
