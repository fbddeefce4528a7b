import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, day, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';

/** The row is also the lock on the rosters and invitations of its teams. */
export const competitions = pgTable(
  'competitions',
  {
    id: serialId(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
    enrollment_starts_on: day().notNull(),
    enrollment_ends_on: day().notNull(),
    competition_starts_on: day().notNull(),
    competition_ends_on: day().notNull(),
    team_size_min: integer().notNull(),
    team_size_max: integer().notNull(),
    /** For how many days after the end late logs still count. */
    freeze_team_scores: integer().notNull(),
    behavior_label: text().notNull(),
    behavior_feature_label: text().notNull(),
    /** What a week's painting costs a team. */
    works_value: integer().notNull(),
    created_at: createdAt(),
  },
  (table) => [
    index().on(table.promotion_id),
    check('competitions_enrollment_in_order', sql`enrollment_starts_on <= enrollment_ends_on`),
    check('competitions_play_in_order', sql`competition_starts_on <= competition_ends_on`),
    check('competitions_team_sizes', sql`team_size_min between 1 and team_size_max`),
    check('competitions_work_costs_points', sql`works_value > 0`),
  ],
);
export type CompetitionRecord = typeof competitions.$inferSelect;
