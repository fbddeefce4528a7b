import type { EditableRecipe } from '@brushwork/contracts/api/recipe-editing';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { Screen, Tag } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import type { Column } from '../kit/table/table';
import { AddLink } from '../program/add-link';
import { api } from './api';
import { MEAL_LABELS } from './labels';

const COLUMNS: Column<EditableRecipe>[] = [
  {
    heading: 'Title',
    cell: ({ title, hidden }) => (
      <>
        {title} {hidden && <Tag tone="warning">Hidden</Tag>}
      </>
    ),
  },
  { heading: 'Meals', cell: ({ meals }) => meals.map((meal) => MEAL_LABELS[meal]).join(', ') },
  { heading: 'Minutes', cell: ({ total_time }) => total_time, isNumber: true },
];

export function RecipesScreen(): ReactElement {
  return (
    <Screen
      title="Recipes"
      lead="One catalog, shared by every promotion. The daily recipe goes round those that are not hidden."
      actions={<AddLink to="new" noun="recipe" />}
    >
      <DataTable
        label="Recipes"
        queryKey={['admin', 'recipes']}
        load={(query) => api('GET /api/recipe_catalogue', { query })}
        search="Search recipes"
        empty="No recipes yet"
        columns={COLUMNS}
        actions={({ id, title, hidden }) => (
          <>
            <RowLink to={String(id)} label="Edit" about={title} />
            <ActionButton
              label={hidden ? 'Show' : 'Hide'}
              about={title}
              failure="Could not save Recipe"
              write={() =>
                api('PUT /api/recipe_catalogue/{id}', { params: { id }, body: { hidden: !hidden } })
              }
            />
          </>
        )}
      />
    </Screen>
  );
}
