import type { Promotion } from '@brushwork/contracts/api/promotions';
import { addDays } from '@brushwork/shared/ui';
import { dayText } from '../kit/when';

/** When a tip is due in this promotion. A hidden tip has no day. */
export function tipDayText({ starts_on, ends_on }: Promotion, day: number | null): string {
  if (day === null) return 'No day while it is hidden';
  const date = addDays(starts_on, day - 1);
  return `Day ${day} · ${date > ends_on ? 'after the program ends' : dayText(date)}`;
}
