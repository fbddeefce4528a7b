import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { createSelector } from 'reselect';
import { type SessionState, selectUserId } from '../session/session-slice';
import { readWrites, type StoredWrite } from './stored-writes';

/** This tab's view of the writes that the device holds. */
export const outboxSlice = createSlice({
  name: 'outbox',
  initialState: readWrites,
  reducers: { writesRead: (_state, { payload }: PayloadAction<StoredWrite[]>) => payload },
});

export const { writesRead } = outboxSlice.actions;

interface WithOutbox {
  outbox: StoredWrite[];
  session: SessionState;
}

const selectOwn = createSelector(
  [(state: WithOutbox) => state.outbox, selectUserId],
  (writes, userId) => writes.filter(({ user_id }) => user_id === userId),
);

export const selectWaiting = createSelector([selectOwn], (writes) =>
  writes.filter(({ refusal }) => refusal === undefined),
);

export const selectRefused = createSelector([selectOwn], (writes) =>
  writes.filter(({ refusal }) => refusal !== undefined),
);

/** Somebody's session has ended with writes still unsent. */
export function selectAwaitsSignIn(state: WithOutbox): boolean {
  return selectUserId(state) === undefined && state.outbox.some(({ refusal }) => !refusal);
}
