import type { ToastKind } from '@brushwork/shared/platform/host';
import { ToastList } from '@brushwork/shared/ui';
import { nanoid } from '@reduxjs/toolkit';
import type { ReactElement } from 'react';
import { store, useShellState } from '../state/store';
import { toastDismissed, toastShown } from './toast-slice';

const TOAST_MS = 6000;

function dismiss(id: string): void {
  store.dispatch(toastDismissed(id));
}

export function showToast(kind: ToastKind, text: string): void {
  const id = nanoid();
  store.dispatch(toastShown({ id, kind, text }));
  if (kind !== 'error') setTimeout(() => dismiss(id), TOAST_MS);
}

export function Toasts(): ReactElement {
  return <ToastList toasts={useShellState((state) => state.toasts)} onDismiss={dismiss} />;
}
