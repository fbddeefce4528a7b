import type { Recipe } from '@brushwork/contracts/api/recipes';
import { Card, Checkbox } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { AfterItem, ItemActions } from '../reading/item-actions';
import { Opening } from '../reading/opening';
import { useIsParticipant } from '../shelf/shelf';
import { AverageRating, OwnRating } from './rating';
import { recipeShelf } from './recipe-shelf';
import { spellMinutes } from './recipe-text';
import styles from './recipe-view.module.css';

type CategoryType = Recipe['recipe_categories'][number]['category_type'];

function categoriesOf(recipe: Recipe, type: CategoryType): string {
  return recipe.recipe_categories
    .filter(({ category_type }) => category_type === type)
    .map(({ category }) => category)
    .join(' · ');
}

/** Lines of a recipe can repeat, so their place in it names them. */
function numbered(lines: readonly string[]): { place: number; line: string }[] {
  return lines.map((line, place) => ({ place, line }));
}

export function RecipeView({ recipe }: { recipe: Recipe }): ReactElement {
  const isParticipant = useIsParticipant();
  const figures = {
    Servings: recipe.servings,
    'Active time': spellMinutes(recipe.active_time),
    'Total time': spellMinutes(recipe.total_time),
    Ease: categoriesOf(recipe, 'EaseofPrep'),
  };

  return (
    <>
      <article className={styles.recipe}>
        <Opening item={recipe} kicker={categoriesOf(recipe, 'Meal')} lead={recipe.description}>
          <div className={styles.labels}>
            <AverageRating recipe={recipe} />
            {recipe.health_categories.length > 0 && (
              <ul className={styles.diets} aria-label="Health categories">
                {recipe.health_categories.map((diet) => (
                  <li key={diet}>{diet}</li>
                ))}
              </ul>
            )}
          </div>
          <dl className={styles.figures}>
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <ItemActions shelf={recipeShelf} item={recipe} />
        </Opening>

        <div className={styles.method}>
          <Card as="section" className={styles.ingredients}>
            <h2>Ingredients</h2>
            <ul className={styles.ticks}>
              {numbered(recipe.ingredients.map(({ item }) => item)).map(({ place, line }) => (
                <li key={place}>
                  <Checkbox label={line} />
                </li>
              ))}
            </ul>
          </Card>
          <section className={styles.directions}>
            <h2>Directions</h2>
            <ol className={styles.steps}>
              {numbered(recipe.directions).map(({ place, line }) => (
                <li key={place}>{line}</li>
              ))}
            </ol>
            {isParticipant && <OwnRating recipe={recipe} />}
          </section>
        </div>
      </article>
      <AfterItem shelf={recipeShelf} item={recipe} />
    </>
  );
}
