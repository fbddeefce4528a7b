import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../calendar/days';
import { closedReason, lastOpenDay } from './open-days';

const program = { starts_on: '2027-01-04', ends_on: '2027-02-14', logging_ends_on: '2027-02-21' };

test.for([
  ['2027-01-10', '2027-01-10', null],
  ['2027-01-10', '2027-01-06', null],
  ['2027-01-10', '2027-01-11', "That day hasn't come yet."],
  ['2027-01-10', '2027-01-05', 'You can log back to January 6, 2027, but no earlier.'],
  ['2027-01-10', '2027-01-03', 'That day is before the program starts on January 4, 2027.'],
  ['2027-02-21', '2027-02-14', null],
  ['2027-02-21', '2027-02-15', 'That day is after the program ends on February 14, 2027.'],
  ['2027-02-22', '2027-02-14', 'Logging ended on February 21, 2027.'],
])('on %s, changing %s: %s', ([today, day, reason]) => {
  expect(closedReason({ program, backlogDate: '2027-01-06', today }, day)).toBe(reason);
});

test('the last open day is the latest of the open ones, and null when there is none', () => {
  const days = Array.from({ length: 70 }, (_, offset) => addDays('2026-12-25', offset));
  const anyDay = fc.constantFrom(...days);
  fc.assert(
    fc.property(anyDay, fc.option(anyDay), (today, backlogDate) => {
      const window = { program, backlogDate, today };
      const open = days.filter((day) => closedReason(window, day) === null);
      expect(lastOpenDay(window)).toBe(open.at(-1) ?? null);
    }),
    { seed: 7 },
  );
});
