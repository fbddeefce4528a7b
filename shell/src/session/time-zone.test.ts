import { expect, test } from 'vitest';
import { msUntilMidnight } from './time-zone';

test.for([
  ['2027-01-05T04:59:30Z', 'America/New_York', 30],
  ['2027-01-05T05:00:00Z', 'America/New_York', 86_400],
  ['2027-01-05T18:14:00Z', 'Asia/Kathmandu', 60],
  ['2027-03-15T03:00:00Z', 'America/New_York', 3600],
])('at %s in %s, midnight is %d s away', ([instant, zone, seconds]) => {
  expect(msUntilMidnight(instant, zone)).toBe(seconds * 1000);
});
