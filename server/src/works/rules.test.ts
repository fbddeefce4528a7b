import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointsToFinish, segmentsEarned } from './rules';

const SEEDED = { seed: 400, numRuns: 500 };
const standing = fc.record({
  sequence: fc.integer({ min: 1, max: 12 }),
  total: fc.integer({ min: -50, max: 2000 }),
  cost: fc.integer({ min: 1, max: 400 }),
});

test('at the default cost, five points earn a segment and a surplus carries over', () => {
  const earned = (sequence: number, total: number) =>
    segmentsEarned({ sequence, total, cost: 100 });
  expect([0, 4, 5, 95, 100, 130].map((total) => earned(1, total))).toEqual([0, 0, 1, 19, 20, 20]);
  expect([90, 100, 130].map((total) => earned(2, total))).toEqual([0, 0, 6]);
});

test('work k has all its segments exactly when the total reaches k times the cost', () => {
  fc.assert(
    fc.property(standing, (given) => {
      const isPaidFor = given.total >= given.sequence * given.cost;
      expect(segmentsEarned(given) === 20).toBe(isPaidFor);
      expect(pointsToFinish(given) === 0).toBe(isPaidFor);
    }),
    SEEDED,
  );
});

test('more points never mean fewer segments, and a count is a whole number from 0 to 20', () => {
  fc.assert(
    fc.property(standing, fc.nat(200), (given, more) => {
      const before = segmentsEarned(given);
      expect(Array.from({ length: 21 }, (_, count) => count)).toContain(before);
      expect(segmentsEarned({ ...given, total: given.total + more })).toBeGreaterThanOrEqual(
        before,
      );
    }),
    SEEDED,
  );
});

test('no point counts towards two works', () => {
  fc.assert(
    fc.property(standing, (given) => {
      const next = segmentsEarned({ ...given, sequence: given.sequence + 1 });
      expect(next === 0 || segmentsEarned(given) === 20).toBe(true);
    }),
    SEEDED,
  );
});
