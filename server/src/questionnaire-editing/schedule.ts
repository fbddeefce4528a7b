import type { DefinitionRecord } from '../evaluations/tables';
import { invalid } from '../platform/errors';

export type Schedule = Pick<DefinitionRecord, 'days_from_start' | 'start_date' | 'end_date'>;

export const UNSCHEDULED: Schedule = { days_from_start: null, start_date: null, end_date: null };
export const AT_REGISTRATION: Schedule = { ...UNSCHEDULED, days_from_start: 0 };

/** Keeps a number of days or two dates, never both. What is sent replaces the other kind. */
export function scheduleAfter(current: Schedule, sent: Partial<Schedule>): Schedule {
  const {
    days_from_start = current.days_from_start,
    start_date = current.start_date,
    end_date = current.end_date,
  } = sent;
  const sendsOnlyDays =
    typeof sent.days_from_start === 'number' && !sent.start_date && !sent.end_date;
  if (sendsOnlyDays || (!start_date && !end_date)) {
    if (days_from_start === null)
      throw invalid('Give the days from start, or two dates.', 'days_from_start');
    return { ...UNSCHEDULED, days_from_start };
  }
  if (!start_date) throw invalid('Start date is required.', 'start_date');
  if (!end_date) throw invalid('End date is required.', 'end_date');
  if (end_date < start_date) throw invalid('Start date should be before end date.', 'start_date');
  return { days_from_start: null, start_date, end_date };
}
