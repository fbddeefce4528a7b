import { pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt } from '../platform/database/columns';
import { ownerId } from '../users/tables';

export const participationConsents = pgTable('participation_consents', {
  user_id: ownerId().primaryKey(),
  /** The words that they agreed to, as HTML, since an editor may change the page later. */
  wording: text().notNull(),
  created_at: createdAt(),
});
