import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  check,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { day, serialId } from '../platform/database/columns';
import { inheritanceColumns } from '../promotions/inheritance-columns';
import { ownerId } from '../users/tables';

/** The survey's name and opening words. A promotion has one, its own or inherited. */
export const surveys = pgTable(
  'surveys',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => surveys.id),
    name: text().notNull(),
    introduction: text().notNull().default(''),
  },
  (table) => [unique().on(table.promotion_id)],
);

export const surveyItems = pgTable(
  'survey_items',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => surveyItems.id),
    text: text().notNull(),
  },
  (table) => [unique().on(table.promotion_id, table.origin_id)],
);

/** A round that someone has done. It has no ratings if they preferred not to answer. */
export const surveyResponses = pgTable(
  'survey_responses',
  {
    id: serialId(),
    user_id: ownerId(),
    round: smallint().notNull(),
    taken_on: day().notNull(),
  },
  (table) => [unique().on(table.user_id, table.round)],
);
export type SurveyResponse = typeof surveyResponses.$inferSelect;

/** Private: staff may see these only as aggregates of five or more people. */
export const surveyRatings = pgTable(
  'survey_ratings',
  {
    response_id: integer()
      .notNull()
      .references(() => surveyResponses.id, { onDelete: 'cascade' }),
    item_id: integer()
      .notNull()
      .references(() => surveyItems.id),
    rating: smallint().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.response_id, table.item_id] }),
    check('survey_ratings_on_scale', sql`rating between 1 and 7`),
  ],
);
