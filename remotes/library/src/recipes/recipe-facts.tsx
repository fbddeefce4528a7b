import type { RecipeCard } from '@brushwork/contracts/api/recipes';
import { Clock, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { spellMinutes, spellStars } from './recipe-text';

/** The line at the foot of a recipe's card. */
export function RecipeFacts({ recipe }: { recipe: RecipeCard }): ReactElement {
  return (
    <>
      <span>
        <Clock size={14} />
        {spellMinutes(recipe.total_time)}
      </span>
      {recipe.rating_count > 0 && (
        <span>
          <Star size={14} />
          {spellStars(recipe.rating)}
          <span className="visually-hidden">stars</span>
        </span>
      )}
    </>
  );
}
