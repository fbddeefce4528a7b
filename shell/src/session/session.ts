import type { Session, SessionRoutes } from '@brushwork/contracts/api/sessions';
import type { UserRoutes } from '@brushwork/contracts/api/users';
import type { PreferenceFlag } from '@brushwork/contracts/flags';
import {
  ApiError,
  bus,
  createApi,
  errorMessage,
  queryClient,
  toast,
} from '@brushwork/shared/platform';
import { forgetBootResponses } from '@brushwork/shared/platform/host';
import { boot } from '../boot';
import { clearUserCaches } from '../offline/user-cache';
import { setSignOnPaused } from '../sign-on/pause';
import { oneAtATime } from '../state/one-at-a-time';
import { store } from '../state/store';
import { onLaterDay } from './later-session';
import {
  flagChanged,
  flagSaved,
  type SessionEnding,
  selectSession,
  selectUserId,
  sessionEnded,
  sessionReceived,
} from './session-slice';
import { hasLoggedOutOffline, markLoggedOutOffline } from './signed-in-cookie';

const api = createApi<SessionRoutes & UserRoutes>();

/** Rises when a session ends, so that an answer asked for before then cannot bring it back. */
let endings = 0;
let isLoggingOut = false;
/** On the way to a provider's logout, which a move to welcome could cancel. */
let isLeavingSite = false;
/** When the session's `now` was true, by the device's clock. */
let receivedAt = boot.saved_at ?? Date.now();

export function currentSession(): Session {
  return selectSession(store.getState());
}

function currentUserId(): number | undefined {
  return selectUserId(store.getState());
}

function forgetUserData(): void {
  forgetBootResponses();
  queryClient.clear();
}

function endSession(ending: SessionEnding): void {
  if (currentUserId() === undefined || isLeavingSite) return;
  endings += 1;
  forgetUserData();
  store.dispatch(sessionEnded(ending));
  // Only a signed-out answer counts. Otherwise one call that always answers 401 would send the
  // visitor to welcome and back for ever.
  void fetchSession().then((session) => {
    if (session && !session.user && currentUserId() === undefined) receive(session);
  });
}

export function expireSession(): void {
  // Logging out also ends the session over the socket, and that news may come first.
  endSession(isLoggingOut ? 'logout' : 'expired');
}

/** Without an answer the last session stands; the next hint or reconnection asks again. */
async function fetchSession(): Promise<Session | undefined> {
  const endingsBefore = endings;
  const answer = await api('GET /api/session').catch(() => undefined);
  return endings === endingsBefore ? answer?.data : undefined;
}

function receive(session: Session): void {
  if (isLeavingSite) return;
  const previousId = currentUserId();
  const userId = session.user?.id;
  if (userId === undefined && previousId !== undefined) expireSession();
  const isNewUser = userId !== undefined && userId !== previousId;
  if (isNewUser) forgetUserData();
  receivedAt = Date.now();
  store.dispatch(sessionReceived(session));
  if (isNewUser) bus.publish('session.started', { user_id: userId });
}

/** For when the server can't say that a new day has come. */
function moveDayOn(): void {
  const later = onLaterDay(store.getState().session.received, Date.now() - receivedAt);
  if (later) receive(later);
}

export const refreshSession = oneAtATime(async (): Promise<void> => {
  const session = await fetchSession();
  if (session) receive(session);
  else moveDayOn();
});

/** Resolves to the address at which a sign-on provider ends its own session, if there is one. */
async function tellServerOfLogout(): Promise<string | null> {
  try {
    return (await api('POST /api/logout')).data.url;
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 0) throw error;
    markLoggedOutOffline();
    return null;
  }
}

function finishOfflineLogout(): void {
  if (hasLoggedOutOffline()) tellServerOfLogout().catch(() => undefined);
}

/** Waiting writes stay, for their user's next session. `beforeLeaving` may discard them. */
export async function logOut(beforeLeaving?: () => void): Promise<void> {
  isLoggingOut = true;
  isLeavingSite = currentSession().tags.includes('SingleSignOn');
  if (isLeavingSite) setSignOnPaused(true);
  let onward: string | null = null;
  try {
    onward = await tellServerOfLogout();
  } finally {
    isLoggingOut = false;
    isLeavingSite = onward !== null;
  }
  beforeLeaving?.();
  // Offline, the welcome screen has nothing to show, and the service worker has a page that says so.
  if (hasLoggedOutOffline() && navigator.serviceWorker?.controller) onward = '/';
  if (!onward) return endSession('logout');
  await clearUserCaches();
  location.replace(onward);
}

/** If saving fails the change holds for this tab, so that a dismissed hint stays dismissed. */
export async function setUserFlag(name: PreferenceFlag, value: boolean): Promise<void> {
  const id = currentUserId();
  if (id === undefined) return;
  store.dispatch(flagChanged({ name, value }));
  try {
    await api('PUT /api/users/{id}/flags', { params: { id }, body: { flags: { [name]: value } } });
    await refreshSession();
    if (id === currentUserId()) store.dispatch(flagSaved({ name, value }));
  } catch (error) {
    if (id === currentUserId()) toast.error(errorMessage(error, 'Could not save changes.'));
  }
}

/** A refetch would cancel a "Show more" that is on its way, so that finishes first. */
async function refetchEverything(): Promise<void> {
  const fetching = queryClient.getQueryCache().findAll({ fetchStatus: 'fetching' });
  const nextPages = fetching.filter(({ state }) => state.fetchMeta?.fetchMore);
  await Promise.allSettled(nextPages.map(({ promise }) => promise));
  await queryClient.invalidateQueries();
}

export function keepSessionCurrent(): void {
  if (boot.saved_at !== undefined) moveDayOn();
  finishOfflineLogout();
  window.addEventListener('online', () => {
    finishOfflineLogout();
    void refreshSession();
  });
  bus.subscribe('session.changed', refreshSession);
  bus.subscribe('points.changed', refreshSession);
  bus.subscribe('session.ended', expireSession);
  bus.subscribe('connection.restored', () => {
    void refreshSession();
    void refetchEverything();
  });
  // Timers stop while a device sleeps, so a tab may wake with yesterday's date.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void refreshSession();
  });
}
