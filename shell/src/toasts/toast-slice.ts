import type { ToastKind } from '@brushwork/shared/platform/host';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { sessionEnded } from '../session/session-slice';

const MAX_TOASTS = 4;

/** What a notification's toast has beyond its text. */
export interface ToastSubject {
  title: string;
  href: string;
  notificationKey: string;
}

export interface Toast extends Partial<ToastSubject> {
  id: string;
  kind: ToastKind;
  text: string;
}

const identityOf = ({ notificationKey, text }: Toast): string => notificationKey ?? text;

export const toastSlice = createSlice({
  name: 'toasts',
  initialState: [] as Toast[],
  reducers: {
    /** A repeat replaces its twin. When there are too many, errors are the last to go. */
    toastShown(toasts, { payload }: PayloadAction<Toast>) {
      const others = toasts.filter((toast) => identityOf(toast) !== identityOf(payload));
      if (others.length < MAX_TOASTS) return [...others, payload];
      const dropped = others.find(({ kind }) => kind !== 'error') ?? others[0];
      return [...others.filter((toast) => toast !== dropped), payload];
    },
    toastDismissed: (toasts, { payload }: PayloadAction<string>) =>
      toasts.filter(({ id }) => id !== payload),
  },
  extraReducers: (builder) => builder.addCase(sessionEnded, () => []),
});

export const { toastShown, toastDismissed } = toastSlice.actions;
