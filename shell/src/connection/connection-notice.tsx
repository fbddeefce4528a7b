import { Button, IconButton, Spinner } from '@brushwork/shared/ui';
import { CloudUpload, WifiOff, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { selectAwaitsSignIn, selectWaiting } from '../offline/outbox-slice';
import { store, useShellState } from '../state/store';
import styles from './connection-notice.module.css';
import { refreshDeclined, selectConnectionNotice } from './connection-slice';

interface Status {
  icon: ReactElement;
  text: string;
}

function useStatus(): Status | undefined {
  const notice = useShellState(selectConnectionNotice);
  const count = useShellState(selectWaiting).length;
  const awaitsSignIn = useShellState(selectAwaitsSignIn);
  const waiting =
    count === 0 ? '' : `${count} ${count === 1 ? 'change is' : 'changes are'} waiting.`;

  if (notice === 'offline') return { icon: <WifiOff />, text: `You are offline. ${waiting}` };
  if (notice === 'reconnecting')
    return { icon: <Spinner />, text: `Connection lost. ${waiting || 'Reconnecting…'}` };
  if (waiting) return { icon: <CloudUpload />, text: waiting };
  if (awaitsSignIn)
    return { icon: <CloudUpload />, text: 'Log in to send what is waiting on this device.' };
  return undefined;
}

/** Floats over the page, so that it moves nothing when it comes and goes. */
export function ConnectionNotice(): ReactElement {
  const status = useStatus();
  const offersRefresh = useShellState(selectConnectionNotice) === 'refresh' && !status;
  return (
    <div className={styles.region} aria-live="polite">
      {status && (
        <p className={styles.status}>
          {status.icon}
          {status.text}
        </p>
      )}
      {offersRefresh && (
        <div className={styles.offer}>
          <p>A new version is ready.</p>
          <Button onClick={() => location.reload()}>Refresh</Button>
          <IconButton
            label="Not now"
            icon={<X />}
            onClick={() => store.dispatch(refreshDeclined())}
          />
        </div>
      )}
    </div>
  );
}
