import type { RemoteChange, RemoteFailure } from '@brushwork/contracts/api/remotes';
import type { ReactElement } from 'react';
import { Note, Panel } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { instantText } from '../kit/when';
import { api } from './api';

const FAILURES: Record<RemoteFailure['kind'], string> = {
  contract: 'Needs a newer shell',
  integrity: 'A file was altered',
  timeout: 'Took too long',
  load: 'Did not load',
  render: 'Crashed',
};

const buildOf = ({ name, version }: RemoteChange | RemoteFailure): ReactElement => (
  <>
    {name}
    {version && (
      <Note>
        <code>{version}</code>
      </Note>
    )}
  </>
);

/** Each panel covers all remotes, or the one named. */
export function FailuresPanel({ name }: { name?: string }): ReactElement {
  return (
    <Panel title="Load failures" lead="As browsers have reported them.">
      <DataTable<RemoteFailure>
        label="Load failures"
        queryKey={['admin', 'remote-failures', name]}
        load={(wanted) => api('GET /api/remote_failures', { query: { ...wanted, name } })}
        empty="No failures have been reported"
        columns={[
          { heading: 'Remote', cell: buildOf },
          {
            heading: 'Failure',
            cell: ({ kind, last_message }) => (
              <span>
                {FAILURES[kind]}
                <Note>{last_message}</Note>
              </span>
            ),
          },
          { heading: 'Times', cell: ({ count }) => count.toLocaleString(), isNumber: true },
          { heading: 'Latest', cell: ({ last_at }) => instantText(last_at) },
        ]}
      />
    </Panel>
  );
}

export function HistoryPanel({ name }: { name?: string }): ReactElement {
  return (
    <Panel title="History">
      <DataTable<RemoteChange>
        label="Changes"
        queryKey={['admin', 'remote-changes', name]}
        load={(wanted) => api('GET /api/remote_changes', { query: { ...wanted, name } })}
        empty="Nothing has changed yet"
        columns={[
          { heading: 'Remote', cell: buildOf },
          {
            heading: 'Change',
            cell: ({ action, detail }) => (
              <span>
                {action}
                {detail && <Note>{detail}</Note>}
              </span>
            ),
          },
          { heading: 'By', cell: ({ actor }) => actor },
          { heading: 'When', cell: ({ created_at }) => instantText(created_at) },
        ]}
      />
    </Panel>
  );
}
