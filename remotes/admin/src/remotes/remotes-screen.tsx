import type { ReactElement } from 'react';
import { Loaded } from '../kit/loaded';
import { Screen } from '../kit/screen';
import { RowLink } from '../kit/table/row-link';
import { Table } from '../kit/table/table';
import { FailuresPanel, HistoryPanel } from './activity-panels';
import { RollbackButton, StatusTags, useRemotes, versionText } from './status';
import { TokensPanel } from './tokens-panel';

export function RemotesScreen(): ReactElement {
  return (
    <Screen
      title="Remotes"
      lead="The parts of the app that are deployed separately, and the shell that loads them."
    >
      <Loaded query={useRemotes()} failure="Remotes could not be loaded.">
        {(remotes) => (
          <Table
            label="Remotes"
            rows={remotes}
            columns={[
              { heading: 'Name', cell: ({ name }) => name },
              { heading: 'Live version', cell: ({ live_version }) => versionText(live_version) },
              { heading: 'Status', cell: (remote) => <StatusTags remote={remote} /> },
            ]}
            actions={(remote) => (
              <>
                <RollbackButton remote={remote} inRow />
                <RowLink to={remote.name} label="Versions" about={remote.name} />
              </>
            )}
          />
        )}
      </Loaded>
      <FailuresPanel />
      <TokensPanel />
      <HistoryPanel />
    </Screen>
  );
}
