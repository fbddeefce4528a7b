import type { EditableRecipe, RecipeDetails } from '@brushwork/contracts/api/recipe-editing';
import { eq } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { adoptImage } from '../editing/site-images';
import { twinAmong } from '../editing/twins';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { conflict, invalid, notFound } from '../platform/errors';
import { searchRecipes } from '../recipes/catalogue';
import { type RecipeRecord, recipes } from '../recipes/tables';

/** The catalogue is searched in memory. */
const MAX_RECIPES = 5000;

export async function recipesForEditing(search = ''): Promise<RecipeRecord[]> {
  return searchRecipes(await db().select().from(recipes).orderBy(recipes.id), search);
}

export async function recipeForEditing(id: number): Promise<EditableRecipe> {
  const [recipe] = await db().select().from(recipes).where(eq(recipes.id, id));
  if (!recipe) throw notFound('Recipe');
  return withRevision(recipe);
}

async function accept(userId: number, recipe: RecipeDetails): Promise<void> {
  if (recipe.total_time < recipe.active_time) {
    throw invalid("Total time can't be less than active time.", 'total_time');
  }
  await adoptImage(userId, recipe.image_file_id, 'image_file_id');
  noteForAudit({ about: recipe.title });
}

export async function addRecipe(userId: number, recipe: RecipeDetails): Promise<EditableRecipe> {
  await lockForEditing('recipes');
  await accept(userId, recipe);
  const namesakes = await db().select().from(recipes).where(eq(recipes.title, recipe.title));
  const twin = twinAmong(namesakes, recipe);
  if (twin) return withRevision(twin);
  if ((await db().$count(recipes)) >= MAX_RECIPES) {
    throw conflict(`The catalog can hold ${MAX_RECIPES} recipes at most.`);
  }
  const added = onlyRow(await db().insert(recipes).values(recipe).returning());
  clearCaches();
  return withRevision(added);
}

export async function changeRecipe(
  userId: number,
  recipeId: number,
  { revision: seen, ...changes }: Partial<RecipeDetails> & { revision?: string },
): Promise<EditableRecipe> {
  const { id, revision, ...current } = await beginEdit('recipes', seen, () =>
    recipeForEditing(recipeId),
  );
  const recipe = { ...current, ...changes };
  await accept(userId, recipe);
  await db().update(recipes).set(recipe).where(eq(recipes.id, id));
  clearCaches();
  return recipeForEditing(id);
}
