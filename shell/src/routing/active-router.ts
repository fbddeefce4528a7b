import type { DataRouter } from 'react-router-dom';

interface Active {
  router: DataRouter;
  /** Tells one router from the next, for React. */
  key: number;
}

let active: Active | undefined;
let create: () => DataRouter;
const listeners = new Set<() => void>();

function get(): Active {
  if (!active) throw new Error('The router has not been started.');
  return active;
}

/**
 * A router keeps each route it has loaded, failures included, and cannot drop one. So a retry
 * starts a new router at the same address. Session, cache and socket live outside it, and stay.
 */
function restart(): void {
  active?.router.dispose();
  active = { router: create(), key: (active?.key ?? 0) + 1 };
  for (const listener of listeners) listener();
}

function start(createRouter: () => DataRouter): void {
  create = createRouter;
  restart();
}

function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const activeRouter = { get, start, restart, watch };
