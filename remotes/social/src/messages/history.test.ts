import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupMessages, merge } from './history';

const message = (sequence, user_id = 1, seconds = 0, action = 'message') => ({
  sequence,
  user_id,
  action,
  created_at_milliseconds: seconds * 1000,
});

test('pages that overlap or come out of order give each message once, in order', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.integer({ min: 1, max: 40 }))), (pages) => {
      const merged = pages.map((page) => page.map((n) => message(n))).reduce(merge, []);
      const expected = [...new Set(pages.flat())].sort((a, b) => a - b);
      expect(merged.map(({ sequence }) => sequence)).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test('a group ends with the minute, another sender or a note', () => {
  const groups = groupMessages([
    message(1, 1, 0),
    message(2, 1, 59),
    message(3, 1, 60),
    message(4, 2, 61),
    message(5, 2, 62, 'renamed'),
    message(6, 2, 63),
  ]);
  expect(groups.map((group) => group.map(({ sequence }) => sequence))).toEqual([
    [1, 2],
    [3],
    [4],
    [5],
    [6],
  ]);
});
