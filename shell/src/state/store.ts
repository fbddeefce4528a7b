import { configureStore } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { boot } from '../boot';
import { connectionSlice } from '../connection/connection-slice';
import { browserSlice } from '../consent/browser-slice';
import { notificationSlice } from '../notifications/notification-slice';
import { outboxSlice } from '../offline/outbox-slice';
import { sessionSlice, startingFrom } from '../session/session-slice';
import { toastSlice } from '../toasts/toast-slice';

/** The shell's own state. Server data that screens show is in the query cache, not here. */
export const store = configureStore({
  reducer: {
    session: sessionSlice.reducer,
    notifications: notificationSlice.reducer,
    browser: browserSlice.reducer,
    toasts: toastSlice.reducer,
    connection: connectionSlice.reducer,
    outbox: outboxSlice.reducer,
  },
  preloadedState: { session: startingFrom(boot.session) },
});

export type ShellState = ReturnType<typeof store.getState>;

export const useShellState = useSelector.withTypes<ShellState>();

/** Calls the listener now, and again whenever the selected value changes. */
export function follow<Value>(
  select: (state: ShellState) => Value,
  listener: (value: Value) => void,
): void {
  let last = select(store.getState());
  listener(last);
  store.subscribe(() => {
    const next = select(store.getState());
    if (next === last) return;
    last = next;
    listener(next);
  });
}
