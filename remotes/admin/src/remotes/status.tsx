import type { RemoteStatus } from '@brushwork/contracts/api/remotes';
import { useQuery } from '@brushwork/shared/platform';
import type { ReactElement, ReactNode } from 'react';
import { ActionButton } from '../kit/action-button';
import type { Loading } from '../kit/loaded';
import { Row, Tag } from '../kit/screen';
import { api } from './api';

export function useRemotes(): Loading<RemoteStatus[]> {
  return useQuery({
    queryKey: ['admin', 'remotes'],
    queryFn: async () => (await api('GET /api/remotes')).data,
    // Deploys come from outside the dashboard.
    staleTime: 0,
  });
}

export const versionText = (version: string | null): ReactNode =>
  version ? <code>{version}</code> : 'None';

export function StatusTags({ remote }: { remote: RemoteStatus }): ReactElement {
  return (
    <Row>
      {remote.enabled ? <Tag tone="good">On</Tag> : <Tag tone="bad">Off</Tag>}
      {remote.pinned && <Tag tone="accent">Pinned</Tag>}
      {remote.staged.length > 0 && <Tag tone="warning">Staged for {remote.staged.length}</Tag>}
    </Row>
  );
}

export function RollbackButton({
  remote,
  inRow,
}: {
  remote: RemoteStatus;
  inRow?: boolean;
}): ReactNode {
  const { name, live_version, previous_version } = remote;
  return (
    previous_version && (
      <ActionButton
        label="Roll back"
        about={inRow ? name : undefined}
        success={`Rolled back ${name}.`}
        confirm={{
          title: `Roll back ${name}?`,
          text: `Everybody will get ${previous_version} in place of ${live_version}. Open tabs are offered a refresh.`,
        }}
        write={() => api('POST /api/remotes/{name}/rollback', { params: { name } })}
      />
    )
  );
}
