export type StarterMeal = 'breakfast' | 'brunch' | 'lunch' | 'dinner' | 'snacks';

export interface StarterRecipe {
  /** Dash-case; also names the picture, `content/recipes/<key>.webp`. */
  key: string;
  title: string;
  description: string;
  meals: StarterMeal[];
  ease: 'easy' | 'moderate' | 'involved';
  /** Any of Vegetarian, Vegan, Gluten-free and Dairy-free, true of the ingredients as listed. */
  healthCategories: string[];
  servings: number;
  activeMinutes: number;
  /** Includes soaking, chilling and resting. */
  totalMinutes: number;
  ingredients: string[];
  directions: string[];
}
