import { eq, lte } from 'drizzle-orm';
import { notify } from '../notifications/notify';
import { now } from '../platform/clock';
import { db, query, transaction } from '../platform/database/database';
import { onPromotionClock, promotionToday } from '../promotions/clock';
import { openPromotions, type PromotionRecord } from '../promotions/queries';
import { newsOf } from './award';
import { badgesOnOffer } from './catalogue';
import { targetOf } from './rules';
import { type BadgeRecord, badges } from './tables';

const RECHECK_AFTER_MS = 30_000;
const NOTIFIED_AT_ONCE = 5000;

async function awardIn(promotion: PromotionRecord, badge: BadgeRecord): Promise<void> {
  const added = await query<{ user_id: number }>(
    `insert into badge_awards (user_id, badge_id, earned_on)
     select scores.user_id, $1::int, $2::date
     from scores left join deed_counts on deed_counts.user_id = scores.user_id and category = $3
     where promotion_id = $4
       and case $3 when 'days_logged' then days_logged else deed_counts.count end >= $5
     order by scores.user_id
     on conflict do nothing returning user_id`,
    [badge.id, promotionToday(promotion), badge.category, promotion.id, targetOf(badge, promotion)],
  );
  for (let start = 0; start < added.length; start += NOTIFIED_AT_ONCE) {
    const userId = added.slice(start, start + NOTIFIED_AT_ONCE).map(({ user_id }) => user_id);
    await notify({ userId, ...newsOf(badge) });
  }
}

/** In the badge's own promotion, and in each that inherits it. */
async function awardEverywhere({ id, origin_id }: BadgeRecord): Promise<void> {
  for (const promotion of await openPromotions()) {
    const badge = (await badgesOnOffer(promotion)).find((item) => item.id === (origin_id ?? id));
    if (badge) await onPromotionClock(promotion, () => awardIn(promotion, badge));
  }
}

/**
 * Awards a new or changed badge to all who already qualify. Call it after `clearCaches`. Someone
 * who passes the goal at this very moment, or on a node that has not seen the badge yet, is found
 * by a second look a little later.
 */
export function awardToQualified(badge: BadgeRecord): Promise<void> {
  return transaction(async () => {
    const recheck_at = new Date(now().getTime() + RECHECK_AFTER_MS);
    await db().update(badges).set({ recheck_at }).where(eq(badges.id, badge.id));
    await awardEverywhere(badge);
  });
}

export function recheckBadges(): Promise<void> {
  return transaction(async () => {
    const due = await db()
      .update(badges)
      .set({ recheck_at: null })
      .where(lte(badges.recheck_at, now()))
      .returning();
    for (const badge of due) await awardEverywhere(badge);
  });
}
