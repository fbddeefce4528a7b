import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const recipeRoutes: RouteObject[] = [
  lazyScreen('recipes', () => import('./recipes-screen'), 'RecipesScreen'),
  lazyScreen('recipes/new', () => import('./recipe-screen'), 'NewRecipeScreen'),
  lazyScreen('recipes/:recipeId', () => import('./recipe-screen'), 'EditRecipeScreen'),
];
