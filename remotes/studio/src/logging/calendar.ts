import type { Promotion } from '@brushwork/contracts/api/promotions';
import { addDays, weekFrom } from '@brushwork/shared/ui';

type Calendar = Pick<Promotion, 'starts_on' | 'ends_on' | 'current_date'>;

export function weekOf(day: string, { starts_on }: Calendar): number {
  return weekFrom(starts_on, day);
}

export function dayPath(day: string, calendar: Calendar): string {
  return `/activities/${weekOf(day, calendar)}?date=${day}`;
}

/** The text, if it names a real day of the program. */
export function programDay(
  text: string | null,
  { starts_on, ends_on }: Calendar,
): string | undefined {
  if (!text || Number.isNaN(Date.parse(text)) || addDays(text, 0) !== text) return undefined;
  return text >= starts_on && text <= ends_on ? text : undefined;
}

export function yesterdayOf(calendar: Calendar): string | undefined {
  return programDay(addDays(calendar.current_date, -1), calendar);
}

export function relativeName(day: string, calendar: Calendar): string | undefined {
  if (day === calendar.current_date) return 'Today';
  return day === yesterdayOf(calendar) ? 'Yesterday' : undefined;
}
