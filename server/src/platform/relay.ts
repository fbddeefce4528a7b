/** How long a hint waits for others to share its NOTIFY. */
const GATHER_MS = 10;

/** Under NOTIFY's 8,000. The adapter sends more through a table, which can change the order. */
const MAX_BATCH_BYTES = 7_500;

export interface Relay<Item> {
  add: (item: Item) => void;
  /** Sends what is waiting now. */
  flush: () => void;
}

/**
 * Gathers items into batches, in order. One log makes about eight hints, and the one connection
 * that keeps a node's messages in order can't send that many one at a time.
 */
export function batchingRelay<Item>(send: (batch: Item[]) => void): Relay<Item> {
  let waiting: Item[] = [];
  let bytes = 0;
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    clearTimeout(timer);
    const batch = waiting;
    [waiting, bytes, timer] = [[], 0, undefined];
    if (batch.length > 0) send(batch);
  }

  function add(item: Item): void {
    const size = Buffer.byteLength(JSON.stringify(item)) + 1;
    if (bytes + size > MAX_BATCH_BYTES) flush();
    waiting.push(item);
    bytes += size;
    timer ??= setTimeout(flush, GATHER_MS);
  }

  return { add, flush };
}
