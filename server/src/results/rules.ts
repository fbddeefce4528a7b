import type { ActivityFeelings } from '@brushwork/contracts/api/results';
import { addDays, type Day } from '../calendar/days';

/** The days may come in any order, and more than once. */
export function longestStreak(days: readonly Day[]): number {
  const streakUpTo = new Map<Day, number>();
  for (const day of days.toSorted()) {
    streakUpTo.set(day, (streakUpTo.get(addDays(day, -1)) ?? 0) + 1);
  }
  return Math.max(0, ...streakUpTo.values());
}

/** Two imagined "no different" answers keep one good try from outranking nine out of ten. */
const DOUBT = 2;

export function helpfulness({ better, same, worse }: ActivityFeelings): number {
  return (better - worse) / (better + same + worse + DOUBT);
}
