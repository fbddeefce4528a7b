import type { Recipe, RecipeCard } from '@brushwork/contracts/api/recipes';
import { RECIPE_FILTERS } from '@brushwork/contracts/library';
import { api } from '../api';
import type { Shelf } from '../shelf/shelf';

export const recipeShelf: Shelf<RecipeCard, Recipe> = {
  model: 'Recipe',
  pathOf: (id) => `/recipe/${id}`,
  find({ category, ...query }) {
    const known = RECIPE_FILTERS.find((filter) => filter === category);
    return api('GET /api/recipes', { query: { ...query, category: known } });
  },
  one: (id) => api('GET /api/recipes/{id}', { params: { id } }),
  daily: () => api('GET /api/recipes/daily'),
  recent: () => api('GET /api/recipes/recent'),
  recordView: (id) => api('POST /api/recipes/{id}/views', { params: { id } }),
  setFavorite: (id, isOn) =>
    isOn
      ? api('POST /api/recipes/{id}/user_like', { params: { id } })
      : api('DELETE /api/recipes/{id}/user_like', { params: { id } }),
};
