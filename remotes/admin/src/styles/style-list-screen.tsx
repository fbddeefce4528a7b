import type { EditableStyle } from '@brushwork/contracts/api/style-editing';
import { Link } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { Note, Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import { api, RENDERER_LABELS } from './api';
import styles from './styles.module.css';

export function StyleListScreen(): ReactElement {
  return (
    <Screen
      title="Work styles"
      lead="A style is a renderer with its settings. Put it in a collection, and any promotion can use it."
      actions={
        <Link to="/workstyles/create" className={buttonClass('primary')}>
          <Plus /> New style
        </Link>
      }
    >
      <DataTable<EditableStyle>
        label="Work styles"
        queryKey={['admin', 'styles']}
        load={(query) => api('GET /api/styles/all', { query })}
        search="Search styles"
        empty="There are no styles yet"
        poll={{ ms: 2000, while: ({ sample }) => sample === null }}
        columns={[
          {
            heading: 'Name',
            cell: ({ name, description, sample }) => (
              <div className={styles.named}>
                <span className={styles.sample}>{sample && <img src={sample.url} alt="" />}</span>
                <div>
                  {name}
                  <Note>{description}</Note>
                </div>
              </div>
            ),
          },
          { heading: 'Renderer', cell: ({ renderer }) => RENDERER_LABELS[renderer] },
        ]}
        actions={({ id, name }) => (
          <>
            <RowLink to={`/workstyles/edit/${id}`} label="Edit" about={name} />
            <ActionButton
              label="Delete"
              about={name}
              confirm={{ title: `Delete ${name}?`, text: "This can't be undone.", danger: true }}
              write={() => api('DELETE /api/styles/{id}', { params: { id } })}
            />
          </>
        )}
      />
    </Screen>
  );
}
