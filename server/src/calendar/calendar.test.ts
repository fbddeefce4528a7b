import { defaultGoal } from '@brushwork/contracts/promotion-setup';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, daysBetween } from './days';
import { currentWeek, weekOf, weekSpan } from './program';
import { dayIn, instantIn, wallClock } from './zones';

const SEEDED = { seed: 20270104 };
const anyDay = fc.integer({ min: 0, max: 3650 }).map((offset) => addDays('2024-01-01', offset));
const sixWeeksFrom = (starts_on: string) => ({
  starts_on,
  ends_on: addDays(starts_on, 41),
  logging_ends_on: addDays(starts_on, 48),
});

test('adding days and counting them undo each other', () => {
  fc.assert(
    fc.property(anyDay, fc.integer({ min: -400, max: 400 }), (day, count) => {
      expect(daysBetween(day, addDays(day, count))).toBe(count);
    }),
    SEEDED,
  );
});

test('each day of a program is in exactly the week whose span holds it', () => {
  fc.assert(
    fc.property(anyDay, fc.integer({ min: 0, max: 41 }), (start, offset) => {
      const program = sixWeeksFrom(start);
      const day = addDays(start, offset);
      const holding = [1, 2, 3, 4, 5, 6].filter((week) => {
        const span = weekSpan(program, week);
        return span.starts_on <= day && day <= span.ends_on;
      });
      expect(holding).toEqual([weekOf(program, day)]);
    }),
    SEEDED,
  );
});

test('the current week is 0 before the start and stays at the last after the end', () => {
  const program = sixWeeksFrom('2027-01-04');
  const days = ['2026-11-01', '2027-01-03', '2027-01-04', '2027-02-14', '2027-06-01'];
  expect(days.map((day) => currentWeek(program, day))).toEqual([0, 0, 1, 6, 6]);
});

test('an instant falls on different days in different zones', () => {
  const instant = new Date('2026-12-31T23:30:00Z');
  expect(dayIn('Europe/Paris', instant)).toBe('2027-01-01');
  expect(dayIn('America/Los_Angeles', instant)).toBe('2026-12-31');
});

test('a wall-clock time reads back the same, on days when the clocks change too', () => {
  const zone = fc.constantFrom(
    'America/New_York',
    'Europe/Paris',
    'Australia/Lord_Howe',
    'Asia/Kathmandu',
  );
  const day = fc.oneof(anyDay, fc.constantFrom('2027-03-14', '2027-03-28', '2027-11-07'));
  fc.assert(
    fc.property(zone, day, fc.constantFrom('00:00', '07:00', '23:59'), (where, when, time) => {
      expect(wallClock(where, instantIn(where, when, time))).toEqual({ day: when, time });
    }),
    SEEDED,
  );
});

test('the goal follows the length', () => {
  expect([4, 6, 8].map(defaultGoal)).toEqual([300, 450, 600]);
});
