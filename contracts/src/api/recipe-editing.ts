import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { EASES, MEALS } from '../library';
import { defineRoutes } from '../route';
import {
  id,
  idText,
  one,
  page,
  pageQuery,
  requiredText,
  revision,
  searchText,
  textLines,
} from './schemas';
import { wholeNumber } from './setup-fields';

const MAX_MINUTES = 10_080;

const recipeDetails = z.object({
  title: requiredText('Title', 200),
  description: requiredText('Description', 2000),
  meals: z.array(z.enum(MEALS)).min(1, 'Choose at least one meal.').max(MEALS.length),
  ease: z.enum(EASES),
  health_categories: textLines('Health categories', { min: 0, max: 20, length: 60 }),
  servings: wholeNumber('Servings', 1, 200),
  active_time: wholeNumber('Active time', 0, MAX_MINUTES),
  total_time: wholeNumber('Total time', 1, MAX_MINUTES),
  ingredients: textLines('Ingredients', { min: 1, max: 100, length: 300 }),
  directions: textLines('Directions', { min: 1, max: 50, length: 2000 }),
  image_file_id: z.uuid().nullable(),
  hidden: z.boolean(),
});
export type RecipeDetails = z.infer<typeof recipeDetails>;

const editableRecipe = recipeDetails.extend({ id, revision });
export type EditableRecipe = z.infer<typeof editableRecipe>;

const oneRecipe = { access: FOR_MASTERS, params: { id: idText }, response: one(editableRecipe) };

export const recipeEditingRoutes = defineRoutes({
  'GET /api/recipe_catalogue': {
    summary: 'All the recipes, hidden ones included, by title',
    access: FOR_MASTERS,
    query: z.object({ search: searchText, ...pageQuery(20) }),
    response: page(editableRecipe),
  },
  'GET /api/recipe_catalogue/{id}': { summary: 'A recipe, for editing', ...oneRecipe },
  'POST /api/recipe_catalogue': {
    summary: 'Add a recipe',
    access: FOR_MASTERS,
    body: recipeDetails,
    response: one(editableRecipe),
    status: 201,
  },
  'PUT /api/recipe_catalogue/{id}': {
    summary: 'Change a recipe',
    ...oneRecipe,
    body: recipeDetails.extend({ revision }).partial(),
  },
});
export type RecipeEditingRoutes = typeof recipeEditingRoutes;
