import type { ToastKind } from '@brushwork/shared/platform/host';
import { ToastList } from '@brushwork/shared/ui';
import { nanoid } from '@reduxjs/toolkit';
import type { ReactElement } from 'react';
import { markFollowed } from '../notifications/mark';
import { activeRouter } from '../routing/active-router';
import { store, useShellState } from '../state/store';
import { type Toast, type ToastSubject, toastDismissed, toastShown } from './toast-slice';

const TOAST_MS = 6000;

function dismiss(id: string): void {
  store.dispatch(toastDismissed(id));
}

function open({ id, href, notificationKey }: Toast): void {
  dismiss(id);
  if (notificationKey) markFollowed(notificationKey);
  if (href) void activeRouter.get().router.navigate(href);
}

export function showToast(kind: ToastKind, text: string, subject?: ToastSubject): void {
  const id = nanoid();
  store.dispatch(toastShown({ id, kind, text, ...subject }));
  if (kind !== 'error') setTimeout(() => dismiss(id), TOAST_MS);
}

export function Toasts(): ReactElement {
  return (
    <ToastList toasts={useShellState((state) => state.toasts)} onDismiss={dismiss} onOpen={open} />
  );
}
