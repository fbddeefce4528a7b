import type { DeployToken } from '@brushwork/contracts/api/remotes';
import { Alert } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../kit/action-button';
import { Copyable } from '../kit/copyable';
import { text } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { Panel, Tag } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { instantText } from '../kit/when';
import { api } from './api';

export function TokensPanel({ name }: { name?: string }): ReactElement {
  const [secret, setSecret] = useState<string>();
  const makeToken = (
    <FormButton
      label="New token"
      variant="secondary"
      title="New deploy token"
      saveLabel="Make token"
      record={{ name: name ?? '', label: '' }}
      fields={[
        !name && {
          name: 'name',
          label: 'Remote',
          control: text({ autoComplete: 'off' }),
          hint: 'Its name, such as studio. It may be one that is yet to be published.',
          required: true,
        },
        {
          name: 'label',
          label: 'Label',
          control: text({ maxLength: 80 }),
          hint: 'Who or what will hold it.',
          required: true,
        },
      ]}
      save={(body) => api('POST /api/deploy_tokens', { body })}
      onSaved={(token) => setSecret(token.secret)}
    />
  );
  return (
    <Panel
      title="Deploy tokens"
      lead="Each lets its holder publish one remote."
      actions={makeToken}
    >
      {secret && (
        <>
          <Alert kind="success" onDismiss={() => setSecret(undefined)}>
            Copy the token now. It won't be shown again.
          </Alert>
          <Copyable label="Deploy token" value={secret} />
        </>
      )}
      <DataTable<DeployToken>
        label="Deploy tokens"
        queryKey={['admin', 'deploy-tokens', name]}
        load={(wanted) => api('GET /api/deploy_tokens', { query: { ...wanted, name } })}
        empty="No deploy tokens yet"
        columns={[
          { heading: 'Label', cell: ({ label }) => label },
          { heading: 'Remote', cell: (token) => token.name },
          { heading: 'Made by', cell: ({ created_by }) => created_by },
          {
            heading: 'Last used',
            cell: ({ last_used_at }) => (last_used_at ? instantText(last_used_at) : 'Never'),
          },
        ]}
        actions={({ id, label, revoked_at }) =>
          revoked_at ? (
            <Tag>Revoked</Tag>
          ) : (
            <ActionButton
              label="Revoke"
              about={label}
              confirm={{
                title: 'Revoke this token?',
                text: `“${label}” will no longer be able to publish.`,
                danger: true,
              }}
              write={() => api('DELETE /api/deploy_tokens/{id}', { params: { id } })}
            />
          )
        }
      />
    </Panel>
  );
}
