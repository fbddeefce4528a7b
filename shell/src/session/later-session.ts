import type { Session } from '@brushwork/contracts/api/sessions';
import { weekFrom } from '@brushwork/shared/ui';
import { dayIn, zoneOf } from './time-zone';

/**
 * The session as the server would give it some time on, or undefined if the day is still the same.
 * It lets someone who is offline log the new day. The server checks that day when the log arrives.
 */
export function onLaterDay(session: Session, elapsedMs: number): Session | undefined {
  const { promotion } = session;
  const now = new Date(Date.parse(session.now) + elapsedMs).toISOString();
  const today = dayIn(now, zoneOf(session));
  if (!promotion || today <= promotion.current_date) return undefined;

  const week = weekFrom(promotion.starts_on, today);
  return {
    ...session,
    now,
    promotion: {
      ...promotion,
      current_date: today,
      current_week: Math.min(Math.max(week, 0), promotion.weeks),
      has_started: today >= promotion.starts_on,
      has_ended: today > promotion.ends_on,
      has_logging_ended: today > promotion.logging_ends_on,
    },
  };
}
