import type { RecipeDetails } from '@brushwork/contracts/api/recipe-editing';

export const MEAL_LABELS: Record<RecipeDetails['meals'][number], string> = {
  breakfast: 'Breakfast',
  brunch: 'Brunch',
  lunch: 'Lunch',
  dinner: 'Dinner',
  snacks: 'Snacks',
};

export const EASE_LABELS: Record<RecipeDetails['ease'], string> = {
  easy: 'Easy',
  moderate: 'Moderate',
  involved: 'Involved',
};
