import type { RemoteStatus, StoredVersion } from '@brushwork/contracts/api/remotes';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { text } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { Panel, Tag } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { instantText } from '../kit/when';
import { api } from './api';
import { versionText } from './status';

export function VersionsPanel({ remote }: { remote: RemoteStatus }): ReactElement {
  const { name, live_version } = remote;
  return (
    <Panel title="Stored versions">
      <DataTable<StoredVersion>
        label="Versions"
        queryKey={['admin', 'remote-versions', name]}
        load={(query) => api('GET /api/remotes/{name}/versions', { params: { name }, query })}
        empty="No versions are stored"
        isHighlighted={({ version }) => version === live_version}
        columns={[
          { heading: 'Version', cell: ({ version }) => versionText(version) },
          {
            heading: 'Size',
            cell: ({ bytes }) => `${Math.ceil(bytes / 1024).toLocaleString()} KB`,
            isNumber: true,
          },
          { heading: 'By', cell: ({ published_by }) => published_by },
          { heading: 'Published', cell: ({ created_at }) => instantText(created_at) },
        ]}
        actions={({ version }) =>
          version === live_version ? (
            <Tag tone="good">Live</Tag>
          ) : (
            <>
              <FormButton
                label="Stage"
                about={version}
                title={`Stage ${version}`}
                saveLabel="Stage"
                record={{ subdomain: '' }}
                fields={[
                  {
                    name: 'subdomain',
                    label: 'Subdomain',
                    control: text(),
                    hint: 'Only this promotion gets the version.',
                    required: true,
                  },
                ]}
                save={({ subdomain }) =>
                  api('PUT /api/remotes/{name}/staged/{subdomain}', {
                    params: { name, subdomain: subdomain.trim() },
                    body: { version },
                  })
                }
              />
              <ActionButton
                label="Release"
                about={version}
                success={`Released ${version}.`}
                confirm={{
                  title: `Release ${version}?`,
                  text: `Everybody will get this version of ${name}.`,
                }}
                write={() =>
                  api('PUT /api/remotes/{name}/live', { params: { name }, body: { version } })
                }
              />
            </>
          )
        }
      />
    </Panel>
  );
}
