import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { batchingRelay } from './relay';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('items that come close together leave together', () => {
  const batches = [];
  const relay = batchingRelay((batch) => batches.push(batch));
  relay.add('a');
  relay.add('b');
  vi.runAllTimers();
  relay.add('c');
  relay.flush();
  vi.runAllTimers();
  expect(batches).toEqual([['a', 'b'], ['c']]);
});

test('a burst keeps its order, in batches that each fit a NOTIFY', () => {
  const batches = [];
  const relay = batchingRelay((batch) => batches.push(batch));
  const items = Array.from({ length: 1000 }, (_, index) => ({ room: `é${index}` }));
  items.forEach(relay.add);
  vi.runAllTimers();
  expect(batches.flat()).toEqual(items);
  expect(batches).toHaveLength(3);
  for (const batch of batches) expect(Buffer.byteLength(JSON.stringify(batch))).toBeLessThan(7_800);
});
