import type { EligibilityFile } from '@brushwork/contracts/api/eligibility-files';
import { useNavigate } from '@brushwork/shared/platform';
import { Card } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useManagedPromotion } from '../../kit/managed-promotion';
import { Note, Screen } from '../../kit/screen';
import { DataTable } from '../../kit/table/data-table';
import { RowLink } from '../../kit/table/row-link';
import { formWith } from '../../kit/upload/file-field';
import { instantText } from '../../kit/when';
import { counted } from '../../spreadsheets/findings';
import { SheetField } from '../../spreadsheets/sheet-field';
import { useRosterPaths } from '../paths';
import { api, useIdentifierLabel } from '../queries';
import { RosterTabs } from '../roster-tabs';
import { FileActions } from './file-actions';
import { POLL_MS, StatusTag } from './file-status';

export function FilesScreen(): ReactElement {
  const { id, time_zone } = useManagedPromotion();
  const paths = useRosterPaths();
  const navigate = useNavigate();

  async function upload(file: File): Promise<void> {
    const { data } = await api('POST /api/promotions/{id}/eligibility_files', {
      params: { id },
      body: formWith(file),
    });
    await navigate(`${paths.files}/${data.id}`);
  }

  return (
    <Screen
      title="Eligibility Files"
      lead="Upload the list as your HR system saves it. You see what would change before anything does."
    >
      <RosterTabs />
      <Card>
        <SheetField
          label="Roster file"
          hint={`A .csv or .xlsx file of up to 20 MB and 250,000 rows. It needs a column for each person's ${useIdentifierLabel()}, and may have names, email and location. The whole file is kept until you delete it, so leave out pay and other private columns.`}
          upload={upload}
        />
      </Card>
      <DataTable<EligibilityFile>
        label="Eligibility Files"
        queryKey={['admin', 'roster', id, 'files']}
        load={({ page, page_size }) =>
          api('GET /api/promotions/{id}/eligibility_files', {
            params: { id },
            query: { page, page_size },
          })
        }
        poll={{ ms: POLL_MS, while: ({ status }) => status === 'processing' }}
        empty="No files yet"
        columns={[
          {
            heading: 'File',
            cell: ({ filename, created_at }) => (
              <>
                {filename}
                <Note>{instantText(created_at, time_zone)}</Note>
              </>
            ),
          },
          {
            heading: 'Rows',
            isNumber: true,
            cell: ({ total_rows }) => total_rows.toLocaleString(),
          },
          {
            heading: 'Status',
            cell: (file) => (
              <>
                <StatusTag file={file} />
                {file.rejected > 0 && <Note>{counted(file.rejected, 'row')} rejected</Note>}
              </>
            ),
          },
        ]}
        actions={(file) => (
          <>
            <RowLink to={`${paths.files}/${file.id}`} label="View" about={file.filename} />
            {file.status !== 'processing' && (
              <RowLink
                to={`${paths.files}/${file.id}?preview`}
                label="Process"
                about={file.filename}
              />
            )}
            <FileActions file={file} isInList />
          </>
        )}
      />
    </Screen>
  );
}
