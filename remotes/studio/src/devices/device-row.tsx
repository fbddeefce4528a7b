import type { Device } from '@brushwork/contracts/api/devices';
import { errorMessage, toast, useMutation } from '@brushwork/shared/platform';
import { Button, ConfirmDialog } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import styles from './devices.module.css';
import { revokeDevice } from './queries';

function lastUse({ last_used_at }: Device): string {
  if (!last_used_at) return 'Not used yet';
  const options = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return `Last used ${new Date(last_used_at).toLocaleString('en-US', options)}`;
}

export function DeviceRow({ device }: { device: Device }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const revoking = useMutation({
    mutationFn: () => revokeDevice(device.id),
    onSuccess: () => toast.success('Token revoked'),
    onError: (error) => toast.error(errorMessage(error, 'Could not revoke the token.')),
    onSettled: () => setAsking(false),
  });
  return (
    <li className={styles.device}>
      <p>
        <strong>{device.name}</strong>
        <small>{lastUse(device)}</small>
      </p>
      <Button
        variant="secondary"
        aria-label={`Revoke: ${device.name}`}
        onClick={() => setAsking(true)}
      >
        Revoke
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="Revoke this token?"
        confirmLabel="Revoke"
        danger
        busy={revoking.isPending}
        onConfirm={() => revoking.mutate()}
        onClose={() => setAsking(false)}
      >
        <p>"{device.name}" will be refused from now on. What it has sent stays.</p>
      </ConfirmDialog>
    </li>
  );
}
