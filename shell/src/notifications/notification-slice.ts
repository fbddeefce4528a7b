import type { Notification } from '@brushwork/contracts/api/notifications';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { createSelector } from 'reselect';
import { type SessionState, sessionEnded, sessionReceived } from '../session/session-slice';

const MAX_PUBLISHED = 50;

export type Mark = 'seen' | 'read' | 'cleared';

/** One that a remote published has no id. */
export type ListedNotification = Omit<Notification, 'id'> & { id?: number };

interface NotificationState {
  /** What remotes have published on the bus, newest first. The server knows nothing of these. */
  published: ListedNotification[];
  /** How many the server has pushed since it last gave its count. */
  uncounted: number;
}

const initialState: NotificationState = { published: [], uncounted: 0 };

export const notificationSlice = createSlice({
  name: 'notifications',
  initialState,
  reducers: {
    notificationPublished(state, { payload }: PayloadAction<ListedNotification>) {
      const others = state.published.filter(({ key }) => key !== payload.key);
      state.published = [payload, ...others].slice(0, MAX_PUBLISHED);
    },
    notificationReceived(state, { payload: key }: PayloadAction<string>) {
      state.published = state.published.filter((item) => item.key !== key);
      state.uncounted += 1;
    },
    /** Without a key, marks them all. */
    publishedMarked(state, { payload }: PayloadAction<{ mark: Mark; key?: string }>) {
      const marked = state.published.filter(({ key }) => (payload.key ?? key) === key);
      for (const item of marked) {
        item.seen = true;
        item.read ||= payload.mark === 'read';
      }
      if (payload.mark !== 'cleared') return;
      state.published = state.published.filter((item) => !marked.includes(item));
    },
  },
  extraReducers: (builder) =>
    builder
      .addCase(sessionEnded, () => initialState)
      .addCase(sessionReceived, (state) => {
        state.uncounted = 0;
      }),
});

export const { notificationPublished, notificationReceived, publishedMarked } =
  notificationSlice.actions;

interface WithNotifications {
  notifications: NotificationState;
  session: SessionState;
}

export const selectUnseenCount = createSelector(
  [
    (state: WithNotifications) => state.notifications,
    (state: WithNotifications) => state.session.received.counters.notifications ?? 0,
  ],
  ({ published, uncounted }, counted) =>
    counted + uncounted + published.filter(({ seen }) => !seen).length,
);
