import { and, eq } from 'drizzle-orm';
import { db, transaction } from '../platform/database/database';
import { conflict, invalid, notFound } from '../platform/errors';
import { onPromotionClock } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';
import { users } from '../users/tables';
import { award } from './award';
import { badgesOnOffer } from './catalogue';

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
