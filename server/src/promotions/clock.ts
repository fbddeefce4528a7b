import { COORDINATOR_OR_ABOVE, hasRole } from '@brushwork/contracts/roles';
import type { Day } from '../calendar/days';
import { dayIn } from '../calendar/zones';
import { now, withOffset } from '../platform/clock';
import { config } from '../platform/config';
import type { UserRecord } from '../users/tables';
import type { PromotionRecord } from './queries';

/** In demo mode each promotion has a clock of its own, so that tests can move time side by side. */
export function onPromotionClock<Result>(
  promotion: PromotionRecord | null,
  work: () => Result,
): Result {
  const offset = config().demo ? promotion?.demo_clock_offset_ms : 0;
  return offset ? withOffset(offset, work) : work();
}

/** Today in the promotion's zone. For a participant's own day, see `todayFor`. */
export function promotionToday(promotion: PromotionRecord): Day {
  return dayIn(promotion.time_zone, now());
}

/** The same from outside a request on its host, where its clock is not the one in use. */
export function todayIn(promotion: PromotionRecord): Day {
  return onPromotionClock(promotion, () => promotionToday(promotion));
}

export function isDisabled(promotion: PromotionRecord): boolean {
  return promotion.disabled_on !== null && promotionToday(promotion) > promotion.disabled_on;
}

/** A launchpad promotion stays open to coordinators and above after it is disabled. */
export function isClosedTo(user: UserRecord | null, promotion: PromotionRecord): boolean {
  const keepsAccess =
    promotion.flags.is_launchpad && user && hasRole(user.role, COORDINATOR_OR_ABOVE);
  return isDisabled(promotion) && !keepsAccess;
}
