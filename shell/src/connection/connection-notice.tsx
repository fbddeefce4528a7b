import { Button, IconButton, Spinner } from '@brushwork/shared/ui';
import { WifiOff, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { store, useShellState } from '../state/store';
import styles from './connection-notice.module.css';
import { refreshDeclined, selectConnectionNotice } from './connection-slice';

const NOTICES = {
  offline: (
    <>
      <WifiOff size={18} />
      <p>You are offline. Changes can't be saved for now.</p>
    </>
  ),
  reconnecting: (
    <>
      <Spinner />
      <p>Connection lost. Reconnecting…</p>
    </>
  ),
  refresh: (
    <>
      <p>A new version is ready.</p>
      <Button onClick={() => location.reload()}>Refresh</Button>
      <IconButton label="Not now" icon={<X />} onClick={() => store.dispatch(refreshDeclined())} />
    </>
  ),
};

/** Floats over the page, so that it moves nothing when it comes and goes. */
export function ConnectionNotice(): ReactElement {
  const notice = useShellState(selectConnectionNotice);
  return (
    <div className={styles.region} aria-live="polite">
      {notice && <div className={styles.notice}>{NOTICES[notice]}</div>}
    </div>
  );
}
