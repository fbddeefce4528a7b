import { addDays, type Day, daysBetween, spellDay } from '../calendar/days';
import { invalid } from '../platform/errors';
import type { PromotionRecord } from '../promotions/queries';

const DATES = [
  'launch_on',
  'registration_starts_on',
  'registration_ends_on',
  'starts_on',
  'ends_on',
  'logging_ends_on',
  'disabled_on',
] as const;

export type Schedule = Pick<PromotionRecord, (typeof DATES)[number]>;

export const movesDates = (before: Schedule, after: Schedule): boolean =>
  DATES.some((date) => before[date] !== after[date]);

/** A schedule with a new first day and length. Its other dates keep their distance from either end. */
export function rescheduled(before: Schedule, starts_on: Day, length: number): Schedule {
  const ends_on = addDays(starts_on, length - 1);
  const byStart = (day: Day): Day => addDays(day, daysBetween(before.starts_on, starts_on));
  const byEnd = (day: Day): Day => addDays(day, daysBetween(before.ends_on, ends_on));
  const closesEarly = before.registration_ends_on < before.ends_on;
  return {
    starts_on,
    ends_on,
    launch_on: byStart(before.launch_on),
    registration_starts_on: byStart(before.registration_starts_on),
    registration_ends_on: (closesEarly ? byStart : byEnd)(before.registration_ends_on),
    logging_ends_on: byEnd(before.logging_ends_on),
    disabled_on: before.disabled_on && byEnd(before.disabled_on),
  };
}

export function requirePossibleDates(dates: Schedule & { purge_on?: Day | null }): void {
  const { launch_on, starts_on, ends_on, logging_ends_on, disabled_on, purge_on } = dates;
  const { registration_starts_on: opens, registration_ends_on: closes } = dates;
  if (launch_on > starts_on) {
    throw invalid(
      `Launch must be on or before the first day, ${spellDay(starts_on)}.`,
      'launch_on',
    );
  }
  if (opens > ends_on) {
    throw invalid(
      `Registration must open by the last day, ${spellDay(ends_on)}.`,
      'registration_starts_on',
    );
  }
  if (closes < opens) {
    throw invalid("Registration can't end before it starts.", 'registration_ends_on');
  }
  if (logging_ends_on < ends_on) {
    throw invalid(
      `Logging can't end before the last day, ${spellDay(ends_on)}.`,
      'logging_ends_on',
    );
  }
  if (disabled_on && disabled_on < launch_on) {
    throw invalid("The site can't close before it launches.", 'disabled_on');
  }
  if (purge_on && purge_on <= logging_ends_on) {
    throw invalid(
      `Participants' data is due to be erased on ${spellDay(purge_on)}. Move that day first.`,
      'logging_ends_on',
    );
  }
}
