import type { NewDevice } from '@brushwork/contracts/api/devices';
import { DEVICE_LIMITS } from '@brushwork/contracts/thresholds';
import { toast, useQuery } from '@brushwork/shared/platform';
import { Alert, Button, TextField } from '@brushwork/shared/ui';
import { CopyField } from '@brushwork/shared/ui/copy-field';
import { Form, FormFailure, useForm } from '@brushwork/shared/ui/forms';
import { type ReactElement, useState } from 'react';
import styles from './devices.module.css';
import { addDevice, devicesQuery } from './queries';

/** Makes a token, and shows it until the screen is left or it is revoked. */
export function ConnectDevice(): ReactElement {
  const [made, setMade] = useState<NewDevice>();
  const devices = useQuery(devicesQuery);
  const isRevoked = devices.isSuccess && !devices.data.some(({ id }) => id === made?.id);
  const form = useForm({
    initial: { name: '' },
    required: ['name'],
    afterSave: { name: '' },
    failureMessage: 'Could not make a token.',
    submit: async ({ name }) => setMade(await addDevice(name)),
  });
  return (
    <>
      <Form form={form}>
        <TextField
          label="Device name"
          hint='Anything that you will recognize, such as "My phone".'
          autoComplete="off"
          maxLength={DEVICE_LIMITS.nameLength}
          {...form.text('name')}
        />
        <FormFailure form={form} />
        <div>
          <Button type="submit" variant="secondary" busy={form.status === 'saving'}>
            Make a token
          </Button>
        </div>
      </Form>
      {made && !isRevoked && (
        <div className={styles.stack}>
          <Alert kind="success" title={`The token for "${made.name}" is ready`}>
            Copy it now, because it is shown only once. Keep it to yourself, like a password.
          </Alert>
          <CopyField label="Token" value={made.token} toast={toast} />
        </div>
      )}
    </>
  );
}
