import { Alert } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../kit/action-button';
import { Copyable } from '../kit/copyable';
import { Note, Row, Stack } from '../kit/screen';
import { api } from './api';

const REPLACING = {
  title: 'Replace the key?',
  text: 'The old key stops working at once. Nobody can sign on until the portal has the new one.',
  danger: true,
};

export function PortalKey({ id, hasKey }: { id: number; hasKey: boolean }): ReactElement {
  const [key, setKey] = useState<string>();
  async function makeKey(): Promise<void> {
    setKey((await api('POST /api/organizations/{id}/sso/wskey', { params: { id } })).data.wskey);
  }
  return (
    <Stack>
      {key && (
        <>
          <Copyable label="Key (wskey)" value={key} />
          <Alert kind="warning">
            Copy it now: it is shown only once. Keep it on the portal's server, since it can sign
            anybody on.
          </Alert>
        </>
      )}
      <Row>
        <ActionButton
          label={hasKey ? 'Replace key' : 'Make a key'}
          write={makeKey}
          confirm={hasKey ? REPLACING : undefined}
        />
        {!key && (
          <Note>{hasKey ? "A key is stored. It can't be shown again." : 'No key yet.'}</Note>
        )}
      </Row>
    </Stack>
  );
}
