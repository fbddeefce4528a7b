import { useSyncExternalStore } from 'react';

/** Chromium's, and in no standard. Other browsers install from their own menus only. */
interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

let offer: InstallOffer | undefined;
const listeners = new Set<() => void>();

function setOffer(next: InstallOffer | undefined): void {
  offer = next;
  for (const listener of listeners) listener();
}

function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function install(): void {
  void offer?.prompt();
  // An offer can be shown once. The browser makes another if the user declines.
  setOffer(undefined);
}

export function listenForInstallOffer(): void {
  window.addEventListener('beforeinstallprompt', (event) => setOffer(event as InstallOffer));
  window.addEventListener('appinstalled', () => setOffer(undefined));
}

/** The way to install the site, while the browser offers one. */
export function useInstall(): (() => void) | undefined {
  return useSyncExternalStore(watch, () => offer) && install;
}
