import { AsyncLocalStorage } from 'node:async_hooks';
import { day as dayRule } from '@brushwork/contracts/api/schemas';
import type { Banner } from '@brushwork/contracts/api/sessions';
import { type Day, daysBetween, spellDay } from '../calendar/days';
import { instantIn } from '../calendar/zones';
import type { Visitor } from '../http/visitor';
import { atInstant } from '../platform/clock';
import { onPromotionClock } from './clock';

const MAX_DAYS_FROM_START = 3650;

interface Asking {
  method: string;
  url: string;
}

const previewed = new AsyncLocalStorage<Day>();

/** Only a Master's reads are previewed, so nothing is ever recorded on a made-up day. */
function dayAskedFor({ method, url }: Asking, visitor: Visitor): Day | undefined {
  const { promotion, user, impersonatorId } = visitor;
  if (!promotion || method !== 'GET' || !(impersonatorId || user?.role === 'Master'))
    return undefined;
  const { data: day } = dayRule.safeParse(new URLSearchParams(url.split('?')[1]).get('dt'));
  return day && Math.abs(daysBetween(promotion.starts_on, day)) <= MAX_DAYS_FROM_START
    ? day
    : undefined;
}

/** Runs a request on its promotion's clock or, with a Master's `?dt=`, at noon on that day. */
export function onRequestClock<Result>(
  request: Asking,
  visitor: Visitor,
  work: () => Result,
): Result {
  const { promotion, user } = visitor;
  const day = dayAskedFor(request, visitor);
  if (!day || !promotion) return onPromotionClock(promotion, work);
  const noon = instantIn(user?.time_zone ?? promotion.time_zone, day, '12:00');
  return previewed.run(day, () => atInstant(noon, work));
}

export function previewBanners(): Banner[] {
  const day = previewed.getStore();
  return day ? [{ key: 'preview', text: `You are previewing ${spellDay(day)}`, path: '/' }] : [];
}
