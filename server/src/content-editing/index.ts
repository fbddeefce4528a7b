import { contentEditingRoutes } from '@brushwork/contracts/api/content-editing';
import { recipeEditingRoutes } from '@brushwork/contracts/api/recipe-editing';
import type { Domain } from '../domain';
import { withRevision } from '../editing/revisions';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { addContent, changeContent, deleteContent, reorderContent } from './edit-content';
import { addRecipe, changeRecipe, recipeForEditing, recipesForEditing } from './edit-recipes';

const content = implement(contentEditingRoutes, {
  'POST /api/promotions/{promotion_id}/custom_content': async ({ user, params, body }) => ({
    data: await addContent({ userId: user.id, promotionId: params.promotion_id }, body),
  }),

  'PUT /api/promotions/{promotion_id}/custom_content/{id}': async ({ user, params, body }) => ({
    data: await changeContent(
      { userId: user.id, promotionId: params.promotion_id },
      params.id,
      body,
    ),
  }),

  'DELETE /api/promotions/{promotion_id}/custom_content/{id}': async ({ params }) => {
    await deleteContent(params.promotion_id, params.id);
    return { data: null };
  },

  'POST /api/promotions/{promotion_id}/custom_content/reorder': async ({ params, query, body }) => {
    await reorderContent(params.promotion_id, query.category, body.sequence);
    return { data: null };
  },

  'POST /api/promotions/{promotion_id}/tips/reorder': async ({ params, body }) => {
    await reorderContent(params.promotion_id, 'tips', body.sequence);
    return { data: null };
  },
});

const recipes = implement(recipeEditingRoutes, {
  'GET /api/recipe_catalogue': async (call) => {
    const { data, meta } = pageOf(call, await recipesForEditing(call.query.search));
    return { data: data.map(withRevision), meta };
  },

  'GET /api/recipe_catalogue/{id}': async ({ params }) => ({
    data: await recipeForEditing(params.id),
  }),

  'POST /api/recipe_catalogue': async ({ user, body }) => ({
    data: await addRecipe(user.id, body),
  }),

  'PUT /api/recipe_catalogue/{id}': async ({ user, params, body }) => ({
    data: await changeRecipe(user.id, params.id, body),
  }),
});

export const contentEditingDomain: Domain = { routes: [...content, ...recipes] };
