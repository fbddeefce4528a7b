import { installHost } from '@brushwork/shared/platform/host';
import { sendOrKeep, waitingWrites } from './offline/outbox';
import { keptRead } from './offline/user-cache';
import { RemoteSlot } from './remotes/remote-slot';
import { currentSession, expireSession, refreshSession, setUserFlag } from './session/session';
import { store } from './state/store';
import { showToast } from './toasts/toasts';

/** Stands behind the platform's session, toast, offline and slot functions. */
export function installPlatform(): void {
  installHost({
    getSession: currentSession,
    watchSession: store.subscribe,
    refreshSession,
    expireSession,
    setUserFlag,
    showToast,
    sendOrKeep,
    getWaitingWrites: waitingWrites,
    watchWaitingWrites: store.subscribe,
    keptRead,
    Slot: RemoteSlot,
  });
}
