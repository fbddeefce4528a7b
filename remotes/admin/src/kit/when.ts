import { formatDay } from '@brushwork/shared/ui';

/** A plain day, as in "Jan 4, 2027". */
export const dayText = (day: string): string => formatDay(day, 'compact');

/** An instant in a promotion's zone or, without one, in the browser's. */
export function instantText(instant: string, timeZone?: string): string {
  const options = { dateStyle: 'medium', timeStyle: 'short', timeZone } as const;
  // A line may break before the time, but not inside it.
  return new Date(instant).toLocaleString('en-US', options).replace(/ (?=[AP]M$)/, '\u00a0');
}
