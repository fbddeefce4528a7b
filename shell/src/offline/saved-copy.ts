import { SERVICE_WORKER_FILE } from '@brushwork/contracts/offline';
import { bus } from '@brushwork/shared/platform';
import { createSelector } from 'reselect';
import { boot } from '../boot';
import { hasIdledInEveryTab } from '../idle/shared-activity';
import { selectSession } from '../session/session-slice';
import { hasSessionCookie } from '../session/signed-in-cookie';
import { follow, store } from '../state/store';
import { clearUserCaches, openUserCache, selectKeeper } from './user-cache';

/** Lets the screen that is open go first, and makes one save of a burst of changes. */
const SAVE_DELAY_MS = 2500;

/** The time alone is no reason to save again. */
const selectSavedFacts = createSelector([selectSession], (session) =>
  JSON.stringify({ ...session, now: undefined }),
);

/** This page is the saved copy, and the server would have ended its session by now. */
export function isLapsedCopy(): boolean {
  if (boot.saved_at === undefined) return false;
  return !hasSessionCookie() || (boot.session.tags.includes('TimesOut') && hasIdledInEveryTab());
}

async function askWorkerToSave(): Promise<void> {
  // A dev server's files have no versions to save them under.
  if (boot.registry.shell.version === 'dev' || !(await openUserCache())) return;
  await navigator.serviceWorker.register(`/${SERVICE_WORKER_FILE}`);
  (await navigator.serviceWorker.ready).active?.postMessage(selectKeeper(store.getState()));
}

/** Has the service worker keep the live builds and the session, for as long as the session lasts. */
export function keepSavedCopy(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function saveSoon(): void {
    clearTimeout(timer);
    // Without a worker the site still works; it only can't be opened offline.
    timer = setTimeout(() => askWorkerToSave().catch(() => undefined), SAVE_DELAY_MS);
  }

  follow(selectKeeper, (keeper) => void clearUserCaches(keeper));
  follow(selectSavedFacts, saveSoon);
  bus.subscribe('registry.changed', saveSoon);
  bus.subscribe('connection.restored', saveSoon);
}
