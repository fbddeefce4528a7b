import type { NewBadge } from '@brushwork/contracts/api/badges';
import { BADGE_LIMITS } from '@brushwork/contracts/badges';
import { and, eq } from 'drizzle-orm';
import { clearCaches } from '../platform/cache';
import { db, transaction } from '../platform/database/database';
import { conflict, invalid, notFound } from '../platform/errors';
import { onPromotionClock } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';
import { users } from '../users/tables';
import { award } from './award';
import { badgesOf, badgesOnOffer } from './catalogue';
import { awardToQualified } from './catch-up';
import { type BadgeRecord, badges } from './tables';

export function addBadge(promotion: PromotionRecord, values: NewBadge): Promise<BadgeRecord> {
  return transaction(async () => {
    const present = await badgesOf(promotion.id);
    if (present.filter(({ hidden }) => !hidden).length >= BADGE_LIMITS.perPromotion) {
      throw conflict(`A promotion can have up to ${BADGE_LIMITS.perPromotion} badges.`);
    }
    const sequence = (present.at(-1)?.sequence ?? 0) + 1;
    const [badge] = await db()
      .insert(badges)
      .values({ ...values, promotion_id: promotion.id, sequence })
      .onConflictDoNothing()
      .returning();
    if (!badge) throw invalid('Name has already been taken.', 'name');
    clearCaches();
    await awardToQualified(badge);
    return badge;
  });
}

export async function awardCustom(
  promotion: PromotionRecord,
  badgeId: number,
  userId: number,
): Promise<void> {
  const badge = (await badgesOnOffer(promotion)).find(({ id }) => id === badgeId);
  if (!badge) throw notFound('Badge');
  if (badge.category !== 'custom') throw conflict('Only a custom badge can be awarded by hand.');
  const [user] = await db()
    .select()
    .from(users)
    .where(and(eq(users.id, userId), eq(users.promotion_id, promotion.id)));
  if (!user) throw invalid('That participant could not be found.', 'user_id');
  await onPromotionClock(promotion, () => transaction(() => award({ user, promotion }, [badge])));
}
