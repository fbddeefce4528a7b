import { type Day, daysBetween, earlier } from '../calendar/days';
import type { ProgramDates } from '../calendar/program';
import { todayFor, type Viewer } from '../users/member';

/** 1 on the first day and before it; after the end, the number of the last day. */
export function programDay(program: ProgramDates, today: Day): number {
  return Math.max(daysBetween(program.starts_on, earlier(today, program.ends_on)), 0) + 1;
}

/** The tips whose day has come. A tip's day is its position. */
export function releasedTo<Tip>(tips: readonly Tip[], viewer: Viewer): Tip[] {
  return tips.slice(0, programDay(viewer.promotion, todayFor(viewer)));
}

/** A program with more days than tips goes round them again. */
export function dueOn<Tip>(
  tips: readonly Tip[],
  program: ProgramDates,
  today: Day,
): Tip | undefined {
  return tips[(programDay(program, today) - 1) % tips.length];
}
