import type { RemoteStatus } from '@brushwork/contracts/api/remotes';
import { useParams } from '@brushwork/shared/platform';
import { EmptyState } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { Loaded } from '../kit/loaded';
import { Facts, Panel, Row, Screen } from '../kit/screen';
import { Table } from '../kit/table/table';
import { FailuresPanel, HistoryPanel } from './activity-panels';
import { api } from './api';
import { RollbackButton, StatusTags, useRemotes, versionText } from './status';
import { TokensPanel } from './tokens-panel';
import { VersionsPanel } from './versions-panel';

/** Without these two there would be no screen on which to switch them on again. */
const ALWAYS_ON = ['shell', 'admin'];

function Pointers({ remote }: { remote: RemoteStatus }): ReactElement {
  const { name, enabled } = remote;
  const params = { name };
  return (
    <Panel title="Now" actions={<StatusTags remote={remote} />}>
      <Facts
        facts={{
          Live: versionText(remote.live_version),
          Previous: versionText(remote.previous_version),
          'Came with the server': versionText(remote.shipped_version),
        }}
      />
      <Row>
        <RollbackButton remote={remote} />
        {remote.pinned && remote.shipped_version && (
          <ActionButton
            label="Unpin"
            confirm={{
              title: `Unpin ${name}?`,
              text: 'It will follow the version that comes with the server again.',
            }}
            write={() => api('DELETE /api/remotes/{name}/pin', { params })}
          />
        )}
        {!ALWAYS_ON.includes(name) && (
          <ActionButton
            label={enabled ? 'Switch off' : 'Switch on'}
            confirm={
              enabled
                ? {
                    title: `Switch off ${name}?`,
                    text: 'Its screens and menu entries will disappear for everybody.',
                    danger: true,
                  }
                : undefined
            }
            write={() =>
              api('PUT /api/remotes/{name}/enabled', { params, body: { enabled: !enabled } })
            }
          />
        )}
      </Row>
      {remote.staged.length > 0 && (
        <Table
          label="Staged versions"
          rows={remote.staged}
          columns={[
            { heading: 'Staged for', cell: ({ promotion }) => promotion },
            { heading: 'Version', cell: ({ version }) => versionText(version) },
          ]}
          actions={({ promotion: subdomain }) => (
            <ActionButton
              label="Unstage"
              about={subdomain}
              write={() =>
                api('DELETE /api/remotes/{name}/staged/{subdomain}', {
                  params: { name, subdomain },
                })
              }
            />
          )}
        />
      )}
    </Panel>
  );
}

export function RemoteScreen(): ReactElement {
  const { name = '' } = useParams();
  return (
    <Screen title={name} back={{ to: '/site/remotes', label: 'Remotes' }}>
      <Loaded query={useRemotes()} failure="Remotes could not be loaded.">
        {(remotes) => {
          const remote = remotes.find((candidate) => candidate.name === name);
          if (!remote) return <EmptyState title="There is no remote with this name" />;
          return (
            <>
              <Pointers remote={remote} />
              <VersionsPanel remote={remote} />
              <FailuresPanel name={name} />
              <TokensPanel name={name} />
              <HistoryPanel name={name} />
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}
