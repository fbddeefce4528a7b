import { BREAKFASTS } from './breakfasts';
import { BRUNCHES } from './brunches';
import { LUNCHES } from './lunches';
import { MEAT_AND_FISH_DINNERS } from './meat-and-fish-dinners';
import { SNACKS } from './snacks';
import { SOUPS } from './soups';
import type { StarterRecipe } from './starter-recipe';
import { VEGETABLE_DINNERS } from './vegetable-dinners';

export type { StarterRecipe } from './starter-recipe';

const COURSES = [
  BREAKFASTS,
  LUNCHES,
  MEAT_AND_FISH_DINNERS,
  VEGETABLE_DINNERS,
  SNACKS,
  BRUNCHES,
  SOUPS,
];

/** The courses are spread evenly through the list, so the daily recipe is not weeks of breakfasts. */
export const STARTER_RECIPES: readonly StarterRecipe[] = COURSES.flatMap((course) =>
  course.map((recipe, index) => ({ recipe, position: (index + 0.5) / course.length })),
)
  .sort((a, b) => a.position - b.position)
  .map(({ recipe }) => recipe);
