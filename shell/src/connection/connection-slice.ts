import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { boot } from '../boot';

/** One failure is a blip, such as a server restarting, and not worth a notice. */
const FAILURES_BEFORE_NOTICE = 2;

interface ConnectionState {
  isOnline: boolean;
  /** How often the socket has dropped or been refused since it was last connected. */
  socketFailures: number;
  /** Names the site's live builds when they are not this tab's. */
  otherBuilds: string | null;
  declinedBuilds: string | null;
}

const initialState: ConnectionState = {
  isOnline: boot.saved_at === undefined || navigator.onLine,
  // The saved copy opens only when the server is out of reach.
  socketFailures: boot.saved_at === undefined ? 0 : FAILURES_BEFORE_NOTICE,
  otherBuilds: null,
  declinedBuilds: null,
};

export const connectionSlice = createSlice({
  name: 'connection',
  initialState,
  reducers: {
    networkChanged(state, { payload }: PayloadAction<boolean>) {
      state.isOnline = payload;
    },
    socketFailed(state) {
      state.socketFailures += 1;
    },
    /** It has connected, or is no longer wanted. */
    socketSettled(state) {
      state.socketFailures = 0;
    },
    buildsCompared(state, { payload }: PayloadAction<string | null>) {
      state.otherBuilds = payload;
    },
    refreshDeclined(state) {
      state.declinedBuilds = state.otherBuilds;
    },
  },
  selectors: {
    selectConnectionNotice(state): 'offline' | 'reconnecting' | 'refresh' | null {
      if (!state.isOnline) return 'offline';
      if (state.socketFailures >= FAILURES_BEFORE_NOTICE) return 'reconnecting';
      return state.otherBuilds && state.otherBuilds !== state.declinedBuilds ? 'refresh' : null;
    },
  },
});

export const { networkChanged, socketFailed, socketSettled, buildsCompared, refreshDeclined } =
  connectionSlice.actions;
export const { selectConnectionNotice } = connectionSlice.selectors;
