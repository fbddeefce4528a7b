import type { Session } from '@brushwork/contracts/api/sessions';
import type { PreferenceFlag } from '@brushwork/contracts/flags';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { createSelector } from 'reselect';

export type SessionEnding = 'logout' | 'expired';

export interface SessionState {
  /** As the server last sent it. */
  received: Session;
  /** Flags that the user has changed, and that the server's copy may not show yet. */
  unsavedFlags: Partial<Record<PreferenceFlag, boolean>>;
  /** Why the session has just ended, until the visitor has been taken to welcome. */
  ending: SessionEnding | null;
}

export function startingFrom(received: Session): SessionState {
  return { received, unsavedFlags: {}, ending: null };
}

type FlagChange = PayloadAction<{ name: PreferenceFlag; value: boolean }>;

const NOBODY = { user: null, tags: [], counters: {}, banners: [] };

export const sessionSlice = createSlice({
  name: 'session',
  // The store replaces this with the boot data.
  initialState: startingFrom({ host: 'unknown', demo: false, now: '', promotion: null, ...NOBODY }),
  reducers: {
    sessionReceived(state, { payload }: PayloadAction<Session>) {
      if (payload.user?.id !== state.received.user?.id) return startingFrom(payload);
      state.received = payload;
    },
    /** Only the server knows a visitor's tags, so there are none until it has been asked. */
    sessionEnded: (state, { payload }: PayloadAction<SessionEnding>) => ({
      ...startingFrom({ ...state.received, ...NOBODY }),
      ending: payload,
    }),
    endingShown(state) {
      state.ending = null;
    },
    flagChanged(state, { payload }: FlagChange) {
      state.unsavedFlags[payload.name] = payload.value;
    },
    flagSaved(state, { payload: { name, value } }: FlagChange) {
      if (state.received.user) state.received.user.flags[name] = value;
      if (state.unsavedFlags[name] === value) delete state.unsavedFlags[name];
    },
  },
});

export const { sessionReceived, sessionEnded, endingShown, flagChanged, flagSaved } =
  sessionSlice.actions;

interface WithSession {
  session: SessionState;
}

export const selectSession = createSelector(
  [
    (state: WithSession) => state.session.received,
    (state: WithSession) => state.session.unsavedFlags,
  ],
  (session, unsavedFlags): Session => ({
    ...session,
    user: session.user && { ...session.user, flags: { ...session.user.flags, ...unsavedFlags } },
  }),
);

export function selectUserId(state: WithSession): number | undefined {
  return state.session.received.user?.id;
}

/** What the guards need to know. */
export const selectVisitor = createSelector(
  [selectSession, (state: WithSession) => state.session.ending],
  ({ host, user, tags }, ending) => ({ host, tags, ending, isSignedIn: user !== null }),
);
