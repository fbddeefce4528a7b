import { describe, expect, test } from 'vitest';
import { latestEntry, shownEntry } from './shown-entry';

const calendar = {
  current_date: '2027-01-05',
  ends_on: '2027-02-14',
  has_ended: false,
  has_logging_ended: false,
};
const walk = { activity_id: 1, name: 'Walk', category: 'movement', feels_value: 1, points: 10 };
const entry = (more = {}) => ({
  recorded_on: '2027-01-05',
  available: true,
  locked: false,
  total_points: 10,
  entry_activities: [walk],
  ...more,
});
const waiting = (more) => ({
  date: '2027-01-05',
  activity_id: 2,
  name: 'Hum',
  feels_value: 0,
  isUnlog: false,
  ...more,
});

describe('a day with waiting logs', () => {
  test('lists them after the saved ones, and counts no points for them', () => {
    expect(
      shownEntry(entry(), [waiting({}), waiting({ date: '2027-01-04', activity_id: 3 })], calendar),
    ).toMatchObject({
      total_points: 10,
      entry_activities: [walk, { name: 'Hum', feels_value: 0, points: 0, is_waiting: true }],
    });
  });

  test('shows a changed feeling in place, and hides what was unlogged', () => {
    const changed = shownEntry(entry(), [waiting({ activity_id: 1, feels_value: -1 })], calendar);
    expect(changed.entry_activities).toEqual([{ ...walk, feels_value: -1, is_waiting: true }]);
    const unlogged = shownEntry(entry(), [waiting({ activity_id: 1, isUnlog: true })], calendar);
    expect(unlogged.entry_activities).toEqual([]);
  });

  test('opens once its date has come, unless it was closed for another reason', () => {
    const isLocked = (more, later = {}) =>
      shownEntry(entry({ locked: true, ...more }), [], { ...calendar, ...later }).locked;
    expect(isLocked({ available: false })).toBe(false);
    expect(isLocked({ available: false, recorded_on: '2027-01-06' })).toBe(true);
    expect(isLocked({ available: false }, { has_logging_ended: true })).toBe(true);
    expect(isLocked({ available: true })).toBe(true);
  });
});

test("the Studio's day moves on with the date, as far as the program's last", () => {
  const on = (later) => latestEntry(entry(), { ...calendar, ...later });
  expect(on({})).toEqual(entry());
  expect(on({ current_date: '2027-01-06' })).toMatchObject({
    recorded_on: '2027-01-06',
    entry_activities: [],
  });
  expect(on({ current_date: '2027-02-16', has_ended: true }).recorded_on).toBe('2027-02-14');
  expect(on({ has_logging_ended: true })).toBeNull();
});
