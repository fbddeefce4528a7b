import { expect, test } from 'vitest';
import { onLaterDay } from './later-session';

const HOUR = 3_600_000;
const session = {
  // Sunday, 22:00 in New York and 19:00 in Los Angeles.
  now: '2027-01-11T03:00:00.000Z',
  user: null,
  promotion: {
    time_zone: 'America/New_York',
    starts_on: '2027-01-04',
    ends_on: '2027-02-14',
    logging_ends_on: '2027-02-21',
    weeks: 6,
    current_date: '2027-01-10',
    current_week: 1,
  },
};

test('the day and the week turn at midnight', () => {
  expect(onLaterDay(session, 2 * HOUR - 1)).toBeUndefined();
  expect(onLaterDay(session, 2 * HOUR)).toMatchObject({
    now: '2027-01-11T05:00:00.000Z',
    promotion: { current_date: '2027-01-11', current_week: 2, has_ended: false },
  });
});

test("a user's own zone decides", () => {
  const inLosAngeles = { ...session, user: { profile: { time_zone: 'America/Los_Angeles' } } };
  expect(onLaterDay(inLosAngeles, 4 * HOUR)).toBeUndefined();
  expect(onLaterDay(inLosAngeles, 5 * HOUR).promotion.current_date).toBe('2027-01-11');
});

test('a clock that is set back changes nothing', () => {
  expect(onLaterDay(session, -72 * HOUR)).toBeUndefined();
});

test('the program ends, and then its logging', () => {
  expect(onLaterDay(session, 36 * 24 * HOUR).promotion).toMatchObject({
    current_week: 6,
    has_ended: true,
    has_logging_ended: false,
  });
  expect(onLaterDay(session, 43 * 24 * HOUR).promotion.has_logging_ended).toBe(true);
});
