import { recipeRoutes } from '@brushwork/contracts/api/recipes';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { favoriteIds, recentlyViewed, recordView, setFavorite } from '../library/marks';
import { notFound } from '../platform/errors';
import { requireLaunch } from '../promotions/launch';
import { todayFor } from '../users/member';
import { findRecipes, listedRecipe, listedRecipes, recipeFor } from './catalogue';
import { presentRecipe, presentRecipes } from './present';
import { clearRating, rateRecipe, userRatingOf } from './ratings';
import { recipeMarks } from './tables';

export const recipesDomain: Domain = {
  routes: implement(recipeRoutes, {
    'GET /api/recipes': async (call) => {
      requireLaunch(call);
      const { user, query } = call;
      const { data, meta } = pageOf(call, await findRecipes(user, query.category, query.search));
      return { data: await presentRecipes(data, user), meta };
    },

    'GET /api/recipes/daily': async (call) => {
      requireLaunch(call);
      const recipe = await recipeFor(todayFor(call));
      if (!recipe) throw notFound('Daily recipe');
      return { data: await presentRecipe(recipe, call.user) };
    },

    'GET /api/recipes/favorites': async (call) => {
      const { data, meta } = pageOf(call, await findRecipes(call.user, 'favorites'));
      return { data: await presentRecipes(data, call.user), meta };
    },

    'GET /api/recipes/recent': async ({ user }) => {
      const recent = await recentlyViewed(recipeMarks, user, await listedRecipes());
      return { data: await presentRecipes(recent, user) };
    },

    'GET /api/recipes/{id}': async ({ user, params }) => ({
      data: await presentRecipe(await listedRecipe(params.id), user),
    }),

    'POST /api/recipes/{id}/views': async ({ user, params }) => {
      await recordView(recipeMarks, user, params.id);
      return { data: null };
    },

    'GET /api/recipes/{id}/user_rating': async ({ user, params }) => ({
      data: await userRatingOf(user, params.id),
    }),
    'POST /api/recipes/{id}/user_rating': async (call) => {
      await rateRecipe(call, call.params.id, call.body.score);
      return { data: await userRatingOf(call.user, call.params.id) };
    },
    'DELETE /api/recipes/{id}/user_rating': async ({ user, params }) => {
      await clearRating(user, params.id);
      return { data: await userRatingOf(user, params.id) };
    },

    'GET /api/recipes/{id}/user_like': async ({ user, params }) => ({
      data: { favorited: (await favoriteIds(recipeMarks, user)).has(params.id) },
    }),
    'POST /api/recipes/{id}/user_like': async ({ user, params }) => ({
      data: await setFavorite(recipeMarks, user, params.id, true),
    }),
    'DELETE /api/recipes/{id}/user_like': async ({ user, params }) => ({
      data: await setFavorite(recipeMarks, user, params.id, false),
    }),
  }),

  guards: {
    recipe: guard('Recipe', async (id, visitor) => {
      requireLaunch(visitor);
      return (await listedRecipes()).some((recipe) => recipe.id === id);
    }),
  },
};
