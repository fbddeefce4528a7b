import type { BusEvents } from '@brushwork/contracts/events';
import { bus } from '@brushwork/shared/platform';
import { forgetBootResponses } from '@brushwork/shared/platform/host';
import { firstScreenShown } from '../routing/first-screen';
import { refreshSession } from '../session/session';
import { selectUserId } from '../session/session-slice';
import { follow, store } from '../state/store';
import { networkChanged, socketFailed, socketSettled } from './connection-slice';

const RETRY_MS = 3000;
/** Spreads out the tabs that all lost the same server at the same moment. */
const JITTER_MS = 1500;
/** Lets the first screen and its pictures go first. */
const START_DELAY_MS = 300;

function forward<Name extends keyof BusEvents>(name: Name, payload: BusEvents[Name]): void {
  forgetBootResponses();
  bus.publish(name, payload);
}

/** Keeps a socket open, whatever happens, until the returned function is called. */
function holdSocket(): () => void {
  let isWanted = true;
  let close: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  void firstScreenShown.then(() => {
    if (isWanted) timer = setTimeout(connect, START_DELAY_MS);
  });

  function onConnected(): void {
    store.dispatch(socketSettled());
    store.dispatch(networkChanged(true));
    // The first connection follows a gap too: the one since the server wrote the page.
    forward('connection.restored', {});
  }

  function onLost(wasRefused: boolean): void {
    close?.();
    if (!isWanted) return;
    store.dispatch(socketFailed());
    if (wasRefused) void refreshSession();
    timer = setTimeout(connect, RETRY_MS + Math.random() * JITTER_MS);
  }

  async function connect(): Promise<void> {
    try {
      const { openSocket } = await import(/* webpackChunkName: "socket" */ './socket');
      if (isWanted) close = openSocket({ onConnected, onLost, onEvent: forward });
    } catch {
      onLost(false);
    }
  }

  return () => {
    isWanted = false;
    clearTimeout(timer);
    close?.();
    store.dispatch(socketSettled());
  };
}

/** Holds the tab's one socket for whoever is signed in, and notes when the network goes. */
export function keepConnected(): void {
  const noteNetwork = (): void => void store.dispatch(networkChanged(navigator.onLine));
  window.addEventListener('online', noteNetwork);
  window.addEventListener('offline', noteNetwork);

  let release: (() => void) | undefined;
  follow(selectUserId, (userId) => {
    release?.();
    release = userId === undefined ? undefined : holdSocket();
  });
}
