import { addDays, type Day, daysBetween } from './days';

/** The dates of a promotion that its weeks and open days follow from. */
export interface ProgramDates {
  starts_on: Day;
  ends_on: Day;
  logging_ends_on: Day;
}

/** Week n is days 7(n − 1) to 7n − 1 from the start. */
export function weekOf(program: ProgramDates, day: Day): number {
  return Math.floor(daysBetween(program.starts_on, day) / 7) + 1;
}

export function weekCount(program: ProgramDates): number {
  return weekOf(program, program.ends_on);
}

/** 0 before the start, and the last week after the end. */
export function currentWeek(program: ProgramDates, today: Day): number {
  return Math.min(Math.max(weekOf(program, today), 0), weekCount(program));
}

export function weekSpan(program: ProgramDates, week: number): { starts_on: Day; ends_on: Day } {
  const starts_on = addDays(program.starts_on, 7 * (week - 1));
  return { starts_on, ends_on: addDays(starts_on, 6) };
}
