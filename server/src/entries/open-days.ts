import { type Day, earlier, later, spellDay } from '../calendar/days';
import type { ProgramDates } from '../calendar/program';
import { invalid } from '../platform/errors';
import { type Member, todayFor } from '../users/member';

/** What decides which days one participant can change. */
export interface LoggingWindow {
  program: ProgramDates;
  backlogDate: Day | null;
  today: Day;
}

export function windowFor(member: Member): LoggingWindow {
  return {
    program: member.promotion,
    backlogDate: member.user.backlog_date,
    today: todayFor(member),
  };
}

/** Why a day can't be changed, or null if it can. */
export function closedReason(
  { program, backlogDate, today }: LoggingWindow,
  day: Day,
): string | null {
  const { starts_on, ends_on, logging_ends_on } = program;
  if (today > logging_ends_on) return `Logging ended on ${spellDay(logging_ends_on)}.`;
  if (day < starts_on) return `That day is before the program starts on ${spellDay(starts_on)}.`;
  if (day > ends_on) return `That day is after the program ends on ${spellDay(ends_on)}.`;
  if (day > today) return "That day hasn't come yet.";
  const firstDay = later(backlogDate ?? starts_on, starts_on);
  if (day < firstDay) return `You can log back to ${spellDay(firstDay)}, but no earlier.`;
  return null;
}

export function requireOpenDay(member: Member, day: Day): void {
  const reason = closedReason(windowFor(member), day);
  if (reason) throw invalid(reason, 'date');
}

export function lastOpenDay(window: LoggingWindow): Day | null {
  const day = earlier(window.today, window.program.ends_on);
  return closedReason(window, day) ? null : day;
}
