import { and, eq } from 'drizzle-orm';
import { isDisabled, promotionToday } from '../promotions/clock';
import { findPromotions, type PromotionRecord } from '../promotions/queries';
import { promotions } from '../promotions/tables';

/** Where to send someone who names only an organisation: its newest site, launched if any is. */
export async function latestPromotion(organizationId: number): Promise<PromotionRecord | null> {
  const all = await findPromotions(
    and(eq(promotions.organization_id, organizationId), eq(promotions.is_default, false)),
  );
  const open = all.filter((promotion) => !isDisabled(promotion));
  const launched = open.filter((promotion) => promotionToday(promotion) >= promotion.launch_on);
  return launched.at(-1) ?? open.at(-1) ?? null;
}
