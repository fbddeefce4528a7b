import { LRUCache } from 'lru-cache';
import { invalid } from '../platform/errors';
import type { Day } from './days';

// Making a formatter costs far more than using one, and every request asks for today.
const formatters = new LRUCache<string, Intl.DateTimeFormat>({
  max: 600,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
    }),
});

/** What a calendar and a clock on the wall show in a zone. `time` is `HH:MM`. */
export function wallClock(zone: string, instant: Date): { day: Day; time: string } {
  const parts = formatters.memo(zone).formatToParts(instant);
  const { year, month, day, hour, minute } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  return { day: `${year}-${month}-${day}`, time: `${hour}:${minute}` };
}

/** The last answer for each zone. A request asks several times, and a day turns on a whole minute. */
const latestDays = new LRUCache<string, { minute: number; day: Day }>({ max: 600 });

export function dayIn(zone: string, instant: Date): Day {
  const minute = Math.floor(instant.getTime() / 60_000);
  const latest = latestDays.get(zone);
  if (latest?.minute === minute) return latest.day;
  const { day } = wallClock(zone, instant);
  latestDays.set(zone, { minute, day });
  return day;
}

/** The instant at which a zone's clocks show a day and an `HH:MM` time. */
export function instantIn(zone: string, day: Day, time: string): Date {
  const wanted = Date.parse(`${day}T${time}Z`);
  const correct = (guess: number): number => {
    const shown = wallClock(zone, new Date(guess));
    return guess + wanted - Date.parse(`${shown.day}T${shown.time}Z`);
  };
  // The second pass mends a first guess that fell across a change to or from summer time.
  return new Date(correct(correct(wanted)));
}

export function requireTimeZone(zone: string, field = 'time_zone'): void {
  try {
    formatters.memo(zone);
  } catch {
    throw invalid('Time zone must be an IANA name, such as Europe/Paris.', field);
  }
}
