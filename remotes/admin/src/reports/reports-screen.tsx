import type { Report } from '@brushwork/contracts/api/reports';
import { Link } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../kit/action-button';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Note, Screen, Tag } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import type { Column } from '../kit/table/table';
import { downloadReport } from './download';
import { DownloadButton } from './download-button';
import { ExportsPanel } from './exports-panel';
import { LimitDialog } from './limit-dialog';
import { api, REPORTS_PATH } from './queries';

const COLUMNS: Column<Report>[] = [
  {
    heading: 'Report',
    cell: ({ name, description }) => (
      <>
        {name}
        {description && <Note>{description}</Note>}
      </>
    ),
  },
  {
    heading: 'Kind',
    cell: ({ is_custom }) => (is_custom ? <Tag tone="accent">Custom</Tag> : <Tag>Default</Tag>),
  },
];

export function ReportsScreen(): ReactElement {
  const promotion_id = useManagedPromotion().id;
  const place = usePlace();
  const [reachedLimit, setReachedLimit] = useState(false);

  const actions = ({ id, name, is_custom, can_delete }: Report): ReactElement => (
    <>
      <RowLink to={`${REPORTS_PATH}/${id}`} label="Open" about={name} />
      <DownloadButton
        label="Download"
        about={name}
        download={async () =>
          setReachedLimit((await downloadReport({ promotion_id, id, body: place })).reachedLimit)
        }
      />
      {can_delete && (
        <ActionButton
          label="Delete"
          about={name}
          confirm={{
            title: `Delete “${name}”?`,
            text: is_custom
              ? 'It will be gone for all of this program’s coordinators. No participant’s data is affected.'
              : 'This is a default report, so it will be gone from every promotion.',
            danger: true,
          }}
          write={() =>
            api('DELETE /api/promotions/{promotion_id}/reports/{id}', {
              params: { promotion_id, id },
            })
          }
          success="Report deleted."
          failure="Report could not be deleted."
        />
      )}
    </>
  );

  return (
    <Screen
      title="Reports"
      lead="Open a ready-made report, or build your own. Notes, messages, feelings and survey answers never appear in one."
      actions={
        <Link to={`${REPORTS_PATH}/new`} className={buttonClass()}>
          <Plus /> New report
        </Link>
      }
    >
      <DataTable
        label="Reports"
        search="Search reports"
        empty="There are no reports yet"
        queryKey={['admin', 'reports', promotion_id]}
        load={(query) =>
          api('GET /api/promotions/{promotion_id}/reports', { params: { promotion_id }, query })
        }
        columns={COLUMNS}
        actions={actions}
      />
      <ExportsPanel />
      <LimitDialog open={reachedLimit} onClose={() => setReachedLimit(false)} />
    </Screen>
  );
}
