import { installHost } from '@brushwork/shared/platform/host';
import { RemoteSlot } from './remotes/remote-slot';
import { currentSession, expireSession, refreshSession, setUserFlag } from './session/session';
import { store } from './state/store';
import { showToast } from './toasts/toasts';

/** Stands behind the platform's session, toast and slot functions. */
export function installPlatform(): void {
  installHost({
    getSession: currentSession,
    watchSession: store.subscribe,
    refreshSession,
    expireSession,
    setUserFlag,
    showToast,
    Slot: RemoteSlot,
  });
}
