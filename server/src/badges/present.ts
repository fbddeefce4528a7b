import type { Badge } from '@brushwork/contracts/api/badges';
import type { BadgeFinish } from '@brushwork/contracts/badges';
import { eq } from 'drizzle-orm';
import { imageOf } from '../files/addresses';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { scoreOf } from '../points/ledger';
import type { PromotionRecord } from '../promotions/queries';
import type { Member } from '../users/member';
import { badgesOf } from './catalogue';
import { isCategoryOpen, targetOf } from './rules';
import { type BadgeRecord, badgeArtwork, badgeAwards, deedCounts } from './tables';

const artwork = cached('badge-artwork', async () => {
  const rows = await db().select().from(badgeArtwork);
  return new Map(rows.map((row) => [`${row.category}:${row.finish}`, row.file_id]));
});

/** A badge as it is before anybody has worked towards it. */
export async function presentBadge(badge: BadgeRecord, promotion: PromotionRecord): Promise<Badge> {
  const fileIds = await artwork('');
  const imageIn = (finish: BadgeFinish): Badge['image'] =>
    imageOf(fileIds.get(`${badge.category}:${finish}`) ?? null);
  return {
    ...badge,
    target: targetOf(badge, promotion),
    progress: 0,
    earned_on: null,
    image: imageOf(badge.image_file_id) ?? imageIn(badge.metal),
    locked_image: imageIn('locked'),
  };
}

export async function listBadges(promotion: PromotionRecord): Promise<Badge[]> {
  const listed: Badge[] = [];
  for (const badge of await badgesOf(promotion.id)) {
    if (!badge.hidden) listed.push(await presentBadge(badge, promotion));
  }
  return listed;
}

/** What a member sees. A badge that is withdrawn stays with those who earned it. */
export async function badgesFor({ user, promotion }: Member): Promise<Badge[]> {
  const awards = await db().select().from(badgeAwards).where(eq(badgeAwards.user_id, user.id));
  const deeds = await db().select().from(deedCounts).where(eq(deedCounts.user_id, user.id));
  const counts = new Map(deeds.map(({ category, count }) => [category, count]));
  counts.set('days_logged', (await scoreOf(user.id)).days_logged);

  const shown: Badge[] = [];
  for (const record of await badgesOf(promotion.id)) {
    const earned_on = awards.find(({ badge_id }) => badge_id === record.id)?.earned_on ?? null;
    if (!isCategoryOpen(record.category, promotion.flags)) continue;
    if (!earned_on && (record.hidden || record.hide_until_earned)) continue;
    const badge = await presentBadge(record, promotion);
    const count = earned_on ? badge.target : (counts.get(badge.category) ?? 0);
    shown.push({ ...badge, earned_on, progress: Math.min(count, badge.target) });
  }
  return shown;
}
