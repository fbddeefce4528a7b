import { z } from 'zod';
import { LIBRARY_LIMITS, RECIPE_FILTERS } from '../library';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { favoriteState, search } from './library';
import { id, image, nothing, one, page, pageQuery } from './schemas';

const SCORE_RULE = 'Score must be a whole number from 1 to 5.';

export const recipeCard = z.object({
  id,
  title: z.string(),
  /** The description, cut to 190 characters. */
  summary: z.string(),
  image: image.nullable(),
  /** In minutes. */
  total_time: z.number(),
  /** The average, from 0 to 100 at 20 a star; 0 until somebody rates it. */
  rating: z.number(),
  rating_count: z.number(),
  /** The caller's own score, from 1 to 5. */
  user_rating: z.number().nullable(),
  favorited: z.boolean(),
});
export type RecipeCard = z.infer<typeof recipeCard>;

export const recipe = recipeCard.extend({
  description: z.string(),
  ingredients: z.array(z.object({ item: z.string() })),
  directions: z.array(z.string()),
  recipe_categories: z.array(
    z.object({ category: z.string(), category_type: z.enum(['Meal', 'EaseofPrep']) }),
  ),
  health_categories: z.array(z.string()),
  servings: z.number(),
  active_time: z.number(),
});
export type Recipe = z.infer<typeof recipe>;

export const userRating = z.object({
  score: z.number().nullable(),
  rateable: recipeCard.pick({ id: true, rating: true, rating_count: true }),
});
export type UserRating = z.infer<typeof userRating>;

const readers = { who: 'anyone' } as const;
const participants = { who: PARTICIPANT_ROLES } as const;
const ownMark = { access: participants, params: { id: 'recipe' } } as const;

export const recipeRoutes = defineRoutes({
  'GET /api/recipes': {
    summary: 'Browse and search the recipes, by title. Before launch, reading needs sign-in.',
    access: readers,
    query: z.object({
      category: z.enum(RECIPE_FILTERS).default('all'),
      search,
      ...pageQuery(LIBRARY_LIMITS.pageSize),
    }),
    response: page(recipeCard),
  },
  'GET /api/recipes/daily': {
    summary: "The recipe for the caller's today",
    access: readers,
    response: one(recipe),
  },
  'GET /api/recipes/favorites': {
    summary: "The caller's favourite recipes",
    access: participants,
    query: z.object(pageQuery(0)),
    response: page(recipeCard),
  },
  'GET /api/recipes/recent': {
    summary: 'The last 8 recipes that the caller viewed, latest first',
    access: participants,
    response: one(z.array(recipeCard)),
  },
  'GET /api/recipes/{id}': {
    summary: 'One recipe',
    access: readers,
    params: { id: 'recipe' },
    response: one(recipe),
  },
  'POST /api/recipes/{id}/views': {
    summary: "Put a recipe first in the caller's recently viewed",
    ...ownMark,
    response: nothing,
  },
  'GET /api/recipes/{id}/user_rating': {
    summary: "The caller's rating of a recipe, and its average",
    ...ownMark,
    response: one(userRating),
  },
  'POST /api/recipes/{id}/user_rating': {
    summary: 'Rate a recipe, in place of any earlier rating',
    ...ownMark,
    body: z.object({
      score: z.number(SCORE_RULE).int(SCORE_RULE).min(1, SCORE_RULE).max(5, SCORE_RULE),
    }),
    response: one(userRating),
  },
  'DELETE /api/recipes/{id}/user_rating': {
    summary: "Clear the caller's rating",
    ...ownMark,
    response: one(userRating),
  },
  'GET /api/recipes/{id}/user_like': {
    summary: "Whether a recipe is among the caller's favourites",
    ...ownMark,
    response: favoriteState,
  },
  'POST /api/recipes/{id}/user_like': {
    summary: 'Make a recipe a favourite',
    ...ownMark,
    response: favoriteState,
  },
  'DELETE /api/recipes/{id}/user_like': {
    summary: 'Take a recipe out of the favourites',
    ...ownMark,
    response: favoriteState,
  },
});
export type RecipeRoutes = typeof recipeRoutes;
