import { expect, test } from 'vitest';
import { helpfulness, longestStreak } from './rules';

test('a streak runs over the end of a year, and a day logged twice counts once', () => {
  const days = ['2027-01-01', '2026-12-30', '2026-12-31', '2026-12-31', '2027-01-03'];
  expect(longestStreak(days)).toBe(3);
  expect(longestStreak([])).toBe(0);
});

test('nine good tries out of ten outrank one out of one, which outranks a mixed record', () => {
  const of = (better, same, worse) =>
    helpfulness({ activity_id: 1, name: '', better, same, worse });
  expect(of(9, 1, 0)).toBeGreaterThan(of(1, 0, 0));
  expect(of(1, 0, 0)).toBeGreaterThan(of(3, 0, 3));
});
