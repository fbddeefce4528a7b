import { expect, test } from 'vitest';
import { dayPath, programDay, yesterdayOf } from './calendar';

const calendar = { starts_on: '2027-01-04', ends_on: '2027-02-14', current_date: '2027-01-11' };

test("on a week's first day, yesterday is in the week before", () => {
  expect(dayPath(calendar.current_date, calendar)).toBe('/activities/2?date=2027-01-11');
  expect(dayPath(yesterdayOf(calendar), calendar)).toBe('/activities/1?date=2027-01-10');
});

test("the program's first day has no yesterday", () => {
  expect(yesterdayOf({ ...calendar, current_date: '2027-01-04' })).toBeUndefined();
});

test.each([
  null,
  '',
  'soon',
  '2027-1-5',
  '2027-01-32',
  '2027-01-03',
  '2027-02-15',
  '2027-01-05T10:00Z',
])('%s is not a day of the program', (text) => {
  expect(programDay(text, calendar)).toBeUndefined();
});
