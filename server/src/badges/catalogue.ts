import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { inherited } from '../promotions/inheritance';
import type { PromotionRecord } from '../promotions/queries';
import { isCategoryOpen } from './rules';
import { type BadgeRecord, badges } from './tables';

/** All of a promotion's badges, its own and inherited, withdrawn ones too. */
export const badgesOf = cached('badges', (promotionId: number) =>
  inherited(promotionId, badges, (inLineage) => db().select().from(badges).where(inLineage)),
);

/** The badges that can be earned in a promotion now. */
export async function badgesOnOffer({ id, flags }: PromotionRecord): Promise<BadgeRecord[]> {
  const all = await badgesOf(id);
  return all.filter(({ hidden, category }) => !hidden && isCategoryOpen(category, flags));
}
