import { setImmediate } from 'node:timers/promises';
import { isInTransaction } from './database';

const MAX_ASKS = 100;

interface Batch<Ask, Result> {
  asks: [Ask, ...Ask[]];
  result: Promise<Result>;
}

/**
 * Lets the requests of one turn of the event loop share a query, since its round trip costs more
 * than its rows. Each gets the whole result, takes its own part, and must not change it. The query
 * is sent after all have asked, so nobody reads anything older than a query of their own would give.
 * Only asks of the same `kindOf` go together.
 */
export function gathered<Ask, Result>(
  read: (asks: [Ask, ...Ask[]]) => Promise<Result>,
  kindOf: (ask: Ask) => string = () => '',
): (ask: Ask) => Promise<Result> {
  const open = new Map<string, Batch<Ask, Result>>();

  return (ask) => {
    // A transaction must see its own writes, and nobody else may.
    if (isInTransaction()) return read([ask]);
    const kind = kindOf(ask);
    const batch = open.get(kind);
    if (batch && batch.asks.length < MAX_ASKS) {
      batch.asks.push(ask);
      return batch.result;
    }
    const asks: [Ask, ...Ask[]] = [ask];
    const result = setImmediate().then(() => {
      if (open.get(kind)?.asks === asks) open.delete(kind);
      return read(asks);
    });
    open.set(kind, { asks, result });
    return result;
  };
}
