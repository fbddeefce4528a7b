import {
  type AnyPgColumn,
  boolean,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { day, serialId } from '../platform/database/columns';
import { inheritanceColumns } from '../promotions/inheritance-columns';
import { ownerId } from '../users/tables';

export const activities = pgTable(
  'activities',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => activities.id),
    /** The key of an item in the content category `activity_categories`. */
    category: text().notNull(),
    week_available: integer().notNull().default(1),
    name: text().notNull(),
    blurb: text().notNull().default(''),
    content: text().notNull().default(''),
    image_file_id: uuid().references(() => files.id),
    /** Null when there is no quiz. */
    question: text(),
    answers: text().array().notNull().default([]),
    /** The text of the right answer. */
    correct_answer: text(),
    hint: text(),
    explanation: text(),
  },
  (table) => [unique().on(table.promotion_id, table.origin_id)],
);
export type ActivityRecord = typeof activities.$inferSelect;

export const userActivities = pgTable(
  'user_activities',
  {
    user_id: ownerId(),
    activity_id: integer()
      .notNull()
      .references(() => activities.id),
    is_active: boolean().notNull().default(true),
    date_answered: day().notNull(),
    answer_idx: integer(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.activity_id] })],
);
export type UserActivityRecord = typeof userActivities.$inferSelect;
