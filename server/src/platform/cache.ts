import { LRUCache } from 'lru-cache';
import { afterTransaction } from './database/database';
import { tellOtherNodes } from './realtime';

/** Also the longest that a node which missed a signal goes on using a changed record. */
const TIME_TO_LIVE_MS = 5_000;
/** In an entry's last moments one caller loads it anew, so that all don't when it expires. */
const RENEW_MS = 1_000;
const MAX_ENTRIES = 2_000;

const entries = new LRUCache<string, { value: unknown; isRenewing?: boolean }>({
  max: MAX_ENTRIES,
  ttl: TIME_TO_LIVE_MS,
});
let generation = 0;

/**
 * Remembers a look-up of set-up data, which is read on every request and seldom written.
 * Callers never share a load in flight: on the embedded database, a transaction that waited for
 * another request's query would wait for ever.
 */
export function cached<Key extends string | number, Value>(
  name: string,
  load: (key: Key) => Promise<Value>,
): (key: Key) => Promise<Value> {
  return async (key) => {
    const id = `${name}:${key}`;
    const entry = entries.get(id);
    if (entry) {
      if (entry.isRenewing || entries.getRemainingTTL(id) > RENEW_MS) return entry.value as Value;
      entry.isRenewing = true;
    }

    const startedIn = generation;
    const value = await load(key);
    if (startedIn === generation) entries.set(id, { value });
    return value;
  };
}

export function clearOwnCaches(): void {
  generation += 1;
  entries.clear();
}

/** Call it after writing set-up data: the writer sees the change now, and all nodes once it ends. */
export function clearCaches(): void {
  clearOwnCaches();
  afterTransaction(clearOwnCaches);
  tellOtherNodes('caches.cleared');
}
