import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { users } from '../users/tables';

// People are named by id alone, so that erasing someone also takes their name out of the log.
const person = () => integer().references(() => users.id, { onDelete: 'set null' });

export const auditEntries = pgTable(
  'audit_entries',
  {
    id: serialId(),
    actor_id: person(),
    actor_role: text().notNull(),
    /** Whom the actor was impersonating. */
    acting_as_id: person(),
    promotion_id: integer().references(() => promotions.id),
    /** The call's method and path, with its ids filled in. */
    call: text().notNull(),
    action: text().notNull(),
    /** What was acted on, such as an activity's name. For a person, see `about_user_id`. */
    about: text(),
    about_user_id: person(),
    /** The names of the fields that were sent. Their values may be secret, and are not kept. */
    fields: jsonb().$type<string[]>().notNull().default([]),
    created_at: createdAt(),
  },
  (table) => [
    index().on(table.promotion_id, table.id),
    index().on(table.actor_id),
    index().on(table.acting_as_id),
    index().on(table.about_user_id),
  ],
);
