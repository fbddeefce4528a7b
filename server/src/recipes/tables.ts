import { EASES, MEALS } from '@brushwork/contracts/library';
import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { marksTable } from '../library/marks-table';
import { serialId } from '../platform/database/columns';
import { ownerId } from '../users/tables';

/** One catalogue, which every promotion shares. */
export const recipes = pgTable('recipes', {
  id: serialId(),
  title: text().notNull(),
  description: text().notNull(),
  meals: text({ enum: MEALS }).array().notNull(),
  ease: text({ enum: EASES }).notNull(),
  health_categories: text().array().notNull(),
  servings: integer().notNull(),
  /** In minutes, as is the total. */
  active_time: integer().notNull(),
  total_time: integer().notNull(),
  ingredients: text().array().notNull(),
  directions: text().array().notNull(),
  image_file_id: uuid().references(() => files.id),
  hidden: boolean().notNull().default(false),
});
export type RecipeRecord = typeof recipes.$inferSelect;

export const recipeRatings = pgTable(
  'recipe_ratings',
  {
    recipe_id: integer()
      .notNull()
      .references(() => recipes.id, { onDelete: 'cascade' }),
    user_id: ownerId(),
    score: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.recipe_id, table.user_id] }),
    index().on(table.user_id),
    check('recipe_ratings_score', sql`score between 1 and 5`),
  ],
);

export const recipeMarks = marksTable('recipe_marks', () => recipes.id);
