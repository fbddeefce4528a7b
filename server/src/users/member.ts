import type { Day } from '../calendar/days';
import { currentWeek } from '../calendar/program';
import { dayIn } from '../calendar/zones';
import { now } from '../platform/clock';
import type { PromotionRecord } from '../promotions/queries';
import type { UserRecord } from './tables';

/** A participant in their promotion: whom most rules are about. A route's call is one. */
export interface Member {
  user: UserRecord;
  promotion: PromotionRecord;
}

/** Whoever is looking at a promotion, signed in or not. */
export interface Viewer {
  user: UserRecord | null;
  promotion: PromotionRecord;
}

/** A person's own zone decides their today; without one, the promotion's does. */
export function todayFor({ user, promotion }: Viewer): Day {
  return dayIn(user?.time_zone ?? promotion.time_zone, now());
}

export function weekFor(viewer: Viewer): number {
  return currentWeek(viewer.promotion, todayFor(viewer));
}
