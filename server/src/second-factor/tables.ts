import { bigint, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../platform/database/columns';
import { ownerId } from '../users/tables';

export const secondFactors = pgTable('second_factors', {
  user_id: ownerId().primaryKey(),
  /** In base 32. Codes are worked out from it, so it cannot be hashed. */
  secret: text().notNull(),
  /** Until a first code has been typed, sign-in does not ask for one. */
  confirmed_at: instant(),
  /** The half minute of the last code that was taken. Only later ones work. */
  last_step: bigint({ mode: 'number' }).notNull().default(0),
  recovery_hashes: text().array().notNull().default([]),
});
export type SecondFactor = typeof secondFactors.$inferSelect;
