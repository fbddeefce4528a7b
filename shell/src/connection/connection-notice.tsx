import { Button, IconButton, Spinner } from '@brushwork/shared/ui';
import { CloudUpload, WifiOff, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { selectAwaitsSignIn, selectWaiting } from '../offline/outbox-slice';
import { store, useShellState } from '../state/store';
import styles from './connection-notice.module.css';
import { refreshDeclined, selectConnectionNotice } from './connection-slice';

function useNotice(): ReactNode {
  const notice = useShellState(selectConnectionNotice);
  const count = useShellState(selectWaiting).length;
  const awaitsSignIn = useShellState(selectAwaitsSignIn);
  const waiting = count > 0 && `${count} ${count === 1 ? 'change is' : 'changes are'} waiting.`;
  const line = (icon: ReactElement, ...sentences: (string | false)[]): ReactElement => (
    <>
      {icon}
      <p>{sentences.filter(Boolean).join(' ')}</p>
    </>
  );

  if (notice === 'offline') return line(<WifiOff size={18} />, 'You are offline.', waiting);
  if (notice === 'reconnecting')
    return line(<Spinner />, 'Connection lost. Reconnecting…', waiting);
  if (waiting) return line(<CloudUpload size={18} />, waiting);
  if (awaitsSignIn)
    return line(<CloudUpload size={18} />, 'Log in to send what is waiting on this device.');
  return (
    notice === 'refresh' && (
      <>
        <p>A new version is ready.</p>
        <Button onClick={() => location.reload()}>Refresh</Button>
        <IconButton
          label="Not now"
          icon={<X />}
          onClick={() => store.dispatch(refreshDeclined())}
        />
      </>
    )
  );
}

/** Floats over the page, so that it moves nothing when it comes and goes. */
export function ConnectionNotice(): ReactElement {
  const notice = useNotice();
  return (
    <div className={styles.region} aria-live="polite">
      {notice && <div className={styles.notice}>{notice}</div>}
    </div>
  );
}
