import type { RecipeDetails } from '@brushwork/contracts/api/recipe-editing';
import { EASES, MEALS } from '@brushwork/contracts/library';
import { useParams, useQuery } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { checkList } from '../kit/form/check-list';
import type { FormItem } from '../kit/form/field-list';
import { checkbox, lines, longText, number, select, text } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { Screen } from '../kit/screen';
import { image } from '../kit/upload/image-field';
import { useReturnTo } from '../kit/use-return';
import { api } from './api';
import { EASE_LABELS, MEAL_LABELS } from './labels';

const BACK = { to: '/site/recipes', label: 'Recipes' };

const BLANK: RecipeDetails = {
  title: '',
  description: '',
  meals: [],
  ease: 'easy',
  health_categories: [],
  servings: 4,
  active_time: 15,
  total_time: 30,
  ingredients: [],
  directions: [],
  image_file_id: null,
  hidden: false,
};

const FIELDS: FormItem<RecipeDetails>[] = [
  { name: 'title', label: 'Title', required: true, control: text() },
  { name: 'description', label: 'Description', required: true, control: longText({ rows: 3 }) },
  { name: 'image_file_id', label: 'Picture', control: image() },
  { name: 'hidden', label: 'Hidden from participants', control: checkbox },
  { heading: 'Making it' },
  { name: 'servings', label: 'Servings', half: true, control: number({ min: 1 }) },
  {
    name: 'ease',
    label: 'Ease of preparation',
    half: true,
    control: select(EASES.map((value) => ({ value, label: EASE_LABELS[value] }))),
  },
  { name: 'active_time', label: 'Active time in minutes', half: true, control: number({ min: 0 }) },
  { name: 'total_time', label: 'Total time in minutes', half: true, control: number({ min: 1 }) },
  {
    name: 'ingredients',
    label: 'Ingredients',
    hint: 'One per line.',
    required: true,
    control: lines({ rows: 8 }),
  },
  {
    name: 'directions',
    label: 'Directions',
    hint: 'One step per line. They are numbered for you.',
    required: true,
    control: lines({ rows: 8 }),
  },
  { heading: 'Categories' },
  {
    name: 'meals',
    label: 'Meals',
    half: true,
    control: checkList(MEALS.map((value) => ({ value, label: MEAL_LABELS[value] }))),
  },
  {
    name: 'health_categories',
    label: 'Health categories',
    hint: 'One per line, such as Vegetarian.',
    half: true,
    control: lines(),
  },
];

const FORM = { fields: FIELDS, failure: 'Could not save Recipe' };

export function NewRecipeScreen(): ReactElement {
  return (
    <Screen title="Add recipe" back={BACK}>
      <RecordForm
        {...FORM}
        record={BLANK}
        save={(body) => api('POST /api/recipe_catalogue', { body })}
        onSaved={useReturnTo(BACK.to)}
      />
    </Screen>
  );
}

export function EditRecipeScreen(): ReactElement {
  const params = { id: Number(useParams().recipeId) };
  const onSaved = useReturnTo(BACK.to);
  const query = useQuery({
    queryKey: ['admin', 'recipe', params],
    queryFn: async () => (await api('GET /api/recipe_catalogue/{id}', { params })).data,
  });
  return (
    <Screen title="Edit recipe" lead="A change shows in every promotion." back={BACK}>
      <Loaded query={query} failure="Recipe could not be loaded.">
        {({ id, revision, ...recipe }) => (
          <RecordForm
            key={id}
            {...FORM}
            record={recipe}
            revision={revision}
            save={(body) => api('PUT /api/recipe_catalogue/{id}', { params, body })}
            onSaved={onSaved}
          />
        )}
      </Loaded>
    </Screen>
  );
}
