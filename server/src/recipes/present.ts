import type { Recipe } from '@brushwork/contracts/api/recipes';
import { imageOf } from '../files/addresses';
import { favoriteIds } from '../library/marks';
import { summarise } from '../library/summary';
import { onlyRow } from '../platform/database/database';
import type { UserRecord } from '../users/tables';
import { ratingsOf } from './ratings';
import { type RecipeRecord, recipeMarks } from './tables';

const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function categoriesOf({ meals, ease }: RecipeRecord): Recipe['recipe_categories'] {
  return [
    ...meals.map((meal) => ({ category: capitalise(meal), category_type: 'Meal' as const })),
    { category: capitalise(ease), category_type: 'EaseofPrep' },
  ];
}

/** Two queries, however many recipes. A list's response schema keeps only what a card needs. */
export async function presentRecipes(
  recipes: readonly RecipeRecord[],
  user: UserRecord | null,
): Promise<Recipe[]> {
  const ids = recipes.map(({ id }) => id);
  const ratingOf = await ratingsOf(ids, user);
  const favorites = await favoriteIds(recipeMarks, user);
  return recipes.map((recipe) => ({
    ...recipe,
    ...ratingOf(recipe.id),
    summary: summarise(recipe.description),
    image: imageOf(recipe.image_file_id),
    ingredients: recipe.ingredients.map((item) => ({ item })),
    recipe_categories: categoriesOf(recipe),
    favorited: favorites.has(recipe.id),
  }));
}

export async function presentRecipe(
  recipe: RecipeRecord,
  user: UserRecord | null,
): Promise<Recipe> {
  return onlyRow(await presentRecipes([recipe], user));
}
