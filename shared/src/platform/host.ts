import type { Session } from '@brushwork/contracts/api/sessions';
import type { PreferenceFlag } from '@brushwork/contracts/flags';
import type { SlotName, SlotProps } from '@brushwork/contracts/slots';
import type { ReactNode } from 'react';
import type { WriteLabel } from './api-types';

export type ToastKind = 'success' | 'info' | 'error';

export interface SlotRequest<Name extends SlotName = SlotName> {
  name: Name;
  props: SlotProps[Name];
  /** Shown while the slot loads, when it fails, and when no remote fills it. */
  fallback?: ReactNode;
}

export interface WaitingWrite extends WriteLabel {
  /** As the API client names it: `PUT /api/things/{id}`. */
  call: string;
  params?: Record<string, unknown>;
  body?: unknown;
}

/** What the shell does on the platform's behalf. How it keeps its state is its own business. */
export interface Host {
  getSession: () => Session;
  /** Calls the listener whenever the session may have changed. Returns the way to stop. */
  watchSession: (listener: () => void) => () => void;
  refreshSession: () => Promise<void>;
  /** The server no longer knows the signed-in user. */
  expireSession: () => void;
  setUserFlag: (name: PreferenceFlag, value: boolean) => void;
  showToast: (kind: ToastKind, text: string) => void;
  sendOrKeep: (write: WaitingWrite) => Promise<unknown>;
  getWaitingWrites: () => readonly WaitingWrite[];
  watchWaitingWrites: (listener: () => void) => () => void;
  keptRead: <Answer>(name: string, read: () => Promise<Answer>) => Promise<Answer>;
  Slot: (request: SlotRequest) => ReactNode;
}

let installed: Host | undefined;

export function installHost(implementation: Host): void {
  installed = implementation;
}

export function host(): Host {
  if (!installed) throw new Error('The platform was used before the shell had started.');
  return installed;
}
