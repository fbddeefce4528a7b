import { BADGE_CATEGORIES, BADGE_FINISHES, BADGE_METALS } from '@brushwork/contracts/badges';
import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  boolean,
  check,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { day, instant, serialId } from '../platform/database/columns';
import { inheritanceColumns } from '../promotions/inheritance-columns';
import { ownerId } from '../users/tables';

const category = () => text({ enum: BADGE_CATEGORIES }).notNull();

export const badges = pgTable(
  'badges',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => badges.id),
    name: text().notNull(),
    description: text().notNull().default(''),
    category: category(),
    metal: text({ enum: BADGE_METALS }).notNull(),
    /** Takes the place of the medal. */
    image_file_id: uuid().references(() => files.id),
    goal: integer().notNull(),
    goal2: integer(),
    hide_until_earned: boolean().notNull().default(false),
    /** When to look once more for people who qualify. See `catch-up.ts`. */
    recheck_at: instant(),
  },
  (table) => [
    unique().on(table.promotion_id, table.origin_id),
    check('badges_goals_positive', sql`goal > 0 and goal2 > 0`),
  ],
);
export type BadgeRecord = typeof badges.$inferSelect;

export const badgeArtwork = pgTable(
  'badge_artwork',
  {
    category: category(),
    finish: text({ enum: BADGE_FINISHES }).notNull(),
    file_id: uuid()
      .notNull()
      .references(() => files.id),
  },
  (table) => [primaryKey({ columns: [table.category, table.finish] })],
);

export const badgeAwards = pgTable(
  'badge_awards',
  {
    user_id: ownerId(),
    badge_id: integer()
      .notNull()
      .references(() => badges.id),
    earned_on: day().notNull(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.badge_id] })],
);

/** What has been counted, so that nothing counts twice. Undoing a deed leaves its row. */
export const deeds = pgTable(
  'deeds',
  { user_id: ownerId(), category: category(), subject: text().notNull() },
  (table) => [primaryKey({ columns: [table.user_id, table.category, table.subject] })],
);

/** The row's lock makes one person's parallel deeds take turns, so none misses the goal. */
export const deedCounts = pgTable(
  'deed_counts',
  { user_id: ownerId(), category: category(), count: integer().notNull() },
  (table) => [primaryKey({ columns: [table.user_id, table.category] })],
);
