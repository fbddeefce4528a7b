import type { RecipeFilter } from '@brushwork/contracts/library';
import { matcherFor } from '@brushwork/contracts/text-search';
import { eq } from 'drizzle-orm';
import { type Day, daysBetween } from '../calendar/days';
import { favoriteIds } from '../library/marks';
import { summarise } from '../library/summary';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { notFound } from '../platform/errors';
import type { UserRecord } from '../users/tables';
import { type RecipeRecord, recipeMarks, recipes } from './tables';

const ROTATION_STARTS_ON = '1970-01-01';

const byTitle = new Intl.Collator('en');

const catalogue = cached('recipes', (_: 'listed') =>
  db().select().from(recipes).where(eq(recipes.hidden, false)).orderBy(recipes.id),
);

/** Every recipe that is not hidden, in the order that they were added. */
export const listedRecipes = (): Promise<RecipeRecord[]> => catalogue('listed');

export async function listedRecipe(id: number): Promise<RecipeRecord> {
  const recipe = (await listedRecipes()).find((candidate) => candidate.id === id);
  if (!recipe) throw notFound('Recipe');
  return recipe;
}

export async function recipeFor(day: Day): Promise<RecipeRecord | undefined> {
  const listed = await listedRecipes();
  return listed[daysBetween(ROTATION_STARTS_ON, day) % listed.length];
}

/** A recipe in plain text, for mail and for links to it. */
export function outlineRecipe({ id, title, description }: RecipeRecord): {
  title: string;
  summary: string;
  path: string;
} {
  return { title, summary: summarise(description), path: `/recipe/${id}` };
}

async function testFor(
  filter: RecipeFilter,
  user: UserRecord | null,
): Promise<(recipe: RecipeRecord) => boolean> {
  if (filter === 'all') return () => true;
  if (filter === 'favorites') {
    const favorites = await favoriteIds(recipeMarks, user);
    return ({ id }) => favorites.has(id);
  }
  return ({ meals }) =>
    meals.includes(filter) || (filter === 'breakfast' && meals.includes('brunch'));
}

/** Recipes whose title matches come before those that match only elsewhere. */
export function searchRecipes(among: readonly RecipeRecord[], search: string): RecipeRecord[] {
  const matches = matcherFor(search);
  const found = among
    .filter(({ title, description, ingredients, health_categories }) =>
      matches([title, description, ...ingredients, ...health_categories]),
    )
    .sort((a, b) => byTitle.compare(a.title, b.title));
  return [
    ...found.filter(({ title }) => matches([title])),
    ...found.filter(({ title }) => !matches([title])),
  ];
}

export async function findRecipes(
  user: UserRecord | null,
  filter: RecipeFilter,
  search = '',
): Promise<RecipeRecord[]> {
  return searchRecipes((await listedRecipes()).filter(await testFor(filter, user)), search);
}
