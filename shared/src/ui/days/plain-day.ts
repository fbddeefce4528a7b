/** A plain day, `YYYY-MM-DD`, belongs to no time zone. Reading it as UTC keeps it from shifting. */

const DAY_MS = 86_400_000;

const DAY_FORMATS = {
  /** Monday, January 4 */
  long: { weekday: 'long', month: 'long', day: 'numeric' },
  /** January 4, 2027 */
  date: { month: 'long', day: 'numeric', year: 'numeric' },
  /** Jan 4, 2027 */
  compact: { month: 'short', day: 'numeric', year: 'numeric' },
  /** Jan 4 */
  short: { month: 'short', day: 'numeric' },
  /** Mon */
  weekday: { weekday: 'short' },
  /** 4 */
  number: { day: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DayFormat = keyof typeof DAY_FORMATS;

export function formatDay(day: string, format: DayFormat = 'long'): string {
  return new Date(day).toLocaleDateString('en-US', { ...DAY_FORMATS[format], timeZone: 'UTC' });
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** Negative when `to` is the earlier day. */
export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** Week 1 is the seven days from `start`. */
export function weekFrom(start: string, day: string): number {
  return Math.floor(daysBetween(start, day) / 7) + 1;
}
