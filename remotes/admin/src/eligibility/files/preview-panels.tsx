import type {
  EligibilityFile,
  RosterChange,
  RosterPreview,
} from '@brushwork/contracts/api/eligibility-files';
import { useQuery } from '@brushwork/shared/platform';
import { Checkbox } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../../kit/action-button';
import { Loaded } from '../../kit/loaded';
import { Panel, Row, Tag } from '../../kit/screen';
import { Table } from '../../kit/table/table';
import { counted, Warnings } from '../../spreadsheets/findings';
import { api, useIdentifierLabel } from '../queries';
import styles from './files.module.css';
import { RejectedRows, Tally } from './tally';

interface PreviewProps {
  file: EligibilityFile;
  onStarted: () => void;
}

function Details({ change: { is_new, fields } }: { change: RosterChange }): ReactElement {
  if (is_new) return <>{fields.map(({ to }) => to).join(' · ')}</>;
  return (
    <ul className={styles.changes}>
      {fields.map(({ name, from, to }) => (
        <li key={name}>
          {name}: <del>{from || 'blank'}</del> → {to || 'blank'}
        </li>
      ))}
    </ul>
  );
}

function Decision({
  file,
  preview,
  onStarted,
}: PreviewProps & { preview: RosterPreview }): ReactElement {
  const [removesMissing, setRemovesMissing] = useState(false);
  const { added, changed, unchanged, rejected, missing } = preview;
  const those = counted(missing, 'person', 'people');
  const remove_missing = removesMissing && missing > 0;
  const process = (): Promise<void> =>
    api('POST /api/eligibility_files/{id}/process', {
      params: { id: file.id },
      body: { remove_missing, revision: file.revision },
    }).then(onStarted);
  return (
    <Panel title="What would change" lead="Nothing changes until you process the file.">
      <Tally
        counts={{
          'To add': added,
          'To update': changed,
          Unchanged: unchanged,
          'To reject': rejected,
        }}
      />
      <Warnings texts={preview.warnings} />
      {missing > 0 && (
        <Checkbox
          label={`Also remove ${those} whom this file does not list`}
          hint="For a complete new list. Nobody who has registered is ever removed."
          checked={removesMissing}
          onChange={({ target }) => setRemovesMissing(target.checked)}
        />
      )}
      <Row>
        <ActionButton
          label="Process"
          variant="primary"
          write={process}
          confirm={
            remove_missing
              ? {
                  title: `Remove ${those}?`,
                  text: 'They will be taken off the roster.',
                  danger: true,
                }
              : undefined
          }
        />
      </Row>
    </Panel>
  );
}

export function PreviewPanels({ file, onStarted }: PreviewProps): ReactElement {
  const label = useIdentifierLabel();
  const query = useQuery({
    queryKey: ['admin', 'roster-file', file.id, 'preview', file.revision],
    queryFn: async () =>
      (await api('GET /api/eligibility_files/{id}/preview', { params: { id: file.id } })).data,
    // Once for each visit: a large file takes seconds, which every write would otherwise wait for.
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Loaded query={query} failure="The preview could not be loaded.">
      {(preview) => (
        <>
          <Decision file={file} preview={preview} onStarted={onStarted} />
          <RejectedRows fileId={file.id} found={preview} isPreview />
          {preview.changes.length > 0 && (
            <Panel
              title={
                preview.changes.length < preview.added + preview.changed
                  ? 'The first changes'
                  : 'Changes'
              }
            >
              <Table
                label="Changes"
                rows={preview.changes}
                columns={[
                  { heading: label, cell: ({ identifier }) => identifier },
                  {
                    heading: 'Change',
                    cell: ({ is_new }) =>
                      is_new ? <Tag tone="good">Add</Tag> : <Tag tone="accent">Update</Tag>,
                  },
                  { heading: 'Details', cell: (change) => <Details change={change} /> },
                ]}
              />
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}
