import { useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { type Guide, joinQueue, watchTurns, whoseTurn } from './turns';

interface Turn {
  isShown: boolean;
  dismiss: () => void;
}

/**
 * Keeps popups and hints to one at a time. `isNews` is read once: a guide is recorded as seen when
 * it appears, and must stay until it is dismissed.
 */
export function useTurn(guide: Guide, isNews: boolean): Turn {
  const [isWaiting, setWaiting] = useState(isNews);
  useLayoutEffect(() => (isWaiting ? joinQueue(guide) : undefined), [guide, isWaiting]);
  const speaker = useSyncExternalStore(watchTurns, whoseTurn);
  return { isShown: isWaiting && speaker === guide, dismiss: () => setWaiting(false) };
}
