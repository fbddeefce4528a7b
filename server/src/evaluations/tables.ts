import { ANSWER_FORMATS, PROMPT_DATA_TYPES, PROMPT_TYPES } from '@brushwork/contracts/journey';
import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  boolean,
  check,
  index,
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

/** Deleting a prompt sets `hidden`, so that its answers keep their question. */
export const customPrompts = pgTable(
  'custom_prompts',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => customPrompts.id),
    /** Heads its column in reports. */
    short_label: text().notNull(),
    prompt: text().notNull(),
    type_of_prompt: text({ enum: PROMPT_TYPES }).notNull(),
    data_type: text({ enum: PROMPT_DATA_TYPES }).notNull().default('string'),
    answer_format: text({ enum: ANSWER_FORMATS }).notNull().default('anything'),
    options: text().array().notNull().default([]),
    is_required: boolean().notNull().default(false),
  },
  (table) => [unique().on(table.promotion_id, table.origin_id)],
);
export type PromptRecord = typeof customPrompts.$inferSelect;

export const evaluationDefinitions = pgTable(
  'evaluation_definitions',
  {
    id: serialId(),
    ...inheritanceColumns((): AnyPgColumn => evaluationDefinitions.id),
    name: text().notNull(),
    message: text().notNull().default(''),
    /** The Initial Assessment, which is asked at registration and is never due afterwards. */
    is_registration: boolean().notNull().default(false),
    /** 0 is the first day. A definition has either this or the two dates. */
    days_from_start: integer(),
    start_date: day(),
    end_date: day(),
    /** The names of its questions, in the order in which they are asked. */
    visible_questions: text().array().notNull().default([]),
  },
  (table) => [
    unique().on(table.promotion_id, table.origin_id),
    check(
      'evaluation_definitions_day_or_dates',
      sql`(days_from_start is null) = (start_date is not null) and (start_date is null) = (end_date is null)`,
    ),
    check('evaluation_definitions_dates_in_order', sql`start_date <= end_date`),
  ],
);
export type DefinitionRecord = typeof evaluationDefinitions.$inferSelect;

export const evaluations = pgTable(
  'evaluations',
  {
    id: serialId(),
    user_id: ownerId(),
    evaluation_definition_id: integer()
      .notNull()
      .references(() => evaluationDefinitions.id),
    submitted_on: day().notNull(),
  },
  (table) => [
    unique('evaluations_submitted_once').on(table.user_id, table.evaluation_definition_id),
    index().on(table.evaluation_definition_id),
  ],
);

const evaluationId = () =>
  integer()
    .notNull()
    .references(() => evaluations.id, { onDelete: 'cascade' });

/** Staff read these by name. */
export const evaluationAnswers = pgTable(
  'evaluation_answers',
  {
    evaluation_id: evaluationId(),
    prompt_id: integer()
      .notNull()
      .references(() => customPrompts.id),
    value: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.evaluation_id, table.prompt_id] })],
);

/** Private, like every feeling: staff may see these only as aggregates of five or more people. */
export const evaluationMoods = pgTable(
  'evaluation_moods',
  {
    evaluation_id: evaluationId().primaryKey(),
    feels_value: smallint().notNull(),
  },
  () => [check('evaluation_moods_on_scale', sql`feels_value between -1 and 1`)],
);
