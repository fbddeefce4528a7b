import type { ReactElement } from 'react';
import { shelfRoutes } from '../reading/shelf-routes';
import { BrowseShelf } from '../shelf/browse-shelf';
import { RecipeFacts } from './recipe-facts';
import { recipeShelf } from './recipe-shelf';
import { RecipeView } from './recipe-view';

const MEALS = [
  { key: 'breakfast', title: 'Breakfast' },
  { key: 'lunch', title: 'Lunch' },
  { key: 'dinner', title: 'Dinner' },
  { key: 'snacks', title: 'Snacks' },
];

function AllRecipes(): ReactElement {
  return (
    <BrowseShelf
      shelf={recipeShelf}
      categories={MEALS}
      factsOf={(recipe) => <RecipeFacts recipe={recipe} />}
    />
  );
}

export const recipeScreens = shelfRoutes(recipeShelf, AllRecipes, (recipe) => (
  <RecipeView recipe={recipe} />
));
