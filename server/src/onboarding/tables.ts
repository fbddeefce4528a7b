import { ONBOARDING_STEPS } from '@brushwork/contracts/journey';
import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { sessions } from '../sessions/tables';
import { ownerId } from '../users/tables';

export const onboardingSteps = pgTable(
  'onboarding_steps',
  {
    user_id: ownerId(),
    key: text({ enum: ONBOARDING_STEPS }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.key] })],
);

/** The forms that have opened by themselves in a session, so that none does so twice. */
export const openedForms = pgTable(
  'opened_forms',
  {
    session_id: integer()
      .notNull()
      .references(() => sessions.id, { onDelete: 'cascade' }),
    key: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.session_id, table.key] })],
);
