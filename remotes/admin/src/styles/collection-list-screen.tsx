import type { Collection } from '@brushwork/contracts/api/style-editing';
import { Link } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { Note, Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import { api } from './api';

export function CollectionListScreen(): ReactElement {
  return (
    <Screen
      title="Style collections"
      lead="A promotion has one collection, whose styles unlock one a week."
      actions={
        <Link to="/collections/create" className={buttonClass('primary')}>
          <Plus /> New collection
        </Link>
      }
    >
      <DataTable<Collection>
        label="Style collections"
        queryKey={['admin', 'collections']}
        load={(query) => api('GET /api/collections', { query })}
        search="Search collections"
        empty="There are no collections yet"
        failure="Could not load Style Collections"
        columns={[
          {
            heading: 'Name',
            cell: ({ name, styles }) => (
              <>
                {name}
                <Note>{styles.map((style) => style.name).join(', ')}</Note>
              </>
            ),
          },
          { heading: 'Styles', isNumber: true, cell: ({ style_count }) => style_count },
        ]}
        actions={({ id, name }) => (
          <>
            <RowLink to={`/collections/edit/${id}`} label="Edit" about={name} />
            <ActionButton
              label="Delete"
              about={name}
              confirm={{ title: `Delete ${name}?`, text: 'Its styles are kept.', danger: true }}
              write={() => api('DELETE /api/collections/{id}', { params: { id } })}
            />
          </>
        )}
      />
    </Screen>
  );
}
