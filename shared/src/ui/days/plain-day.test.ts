import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { addDays, daysBetween, formatDay } from './plain-day';

afterEach(() => vi.unstubAllEnvs());

test.each(['America/Los_Angeles', 'Pacific/Kiritimati'])('a day does not shift in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  expect(formatDay('2027-01-04')).toBe('Monday, January 4');
  expect(formatDay(addDays('2027-01-04', 41), 'date')).toBe('February 14, 2027');
});

test('counting days undoes adding them, across clock changes and leap days', () => {
  vi.stubEnv('TZ', 'America/New_York');
  fc.assert(
    fc.property(fc.integer({ min: -2000, max: 2000 }), (count) => {
      expect(daysBetween('2027-03-13', addDays('2027-03-13', count))).toBe(count);
    }),
    { seed: 1 },
  );
});
