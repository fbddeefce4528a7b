import { recipeScreens } from './screens';

export const routes = recipeScreens.single;
