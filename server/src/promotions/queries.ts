import { PROMOTION_FLAG_DEFAULTS, type PromotionFlags } from '@brushwork/contracts/flags';
import { eq, type SQL } from 'drizzle-orm';
import { cached } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { isDisabled } from './clock';
import { organizations, promotions } from './tables';

export type OrganizationRecord = typeof organizations.$inferSelect;

export interface PromotionRecord extends Omit<typeof promotions.$inferSelect, 'flags'> {
  flags: PromotionFlags;
  organization: OrganizationRecord;
}

/** From a row of promotions joined with their organisations. */
export function promotionFrom(row: {
  promotions: typeof promotions.$inferSelect;
  organizations: OrganizationRecord;
}): PromotionRecord {
  return {
    ...row.promotions,
    flags: { ...PROMOTION_FLAG_DEFAULTS, ...row.promotions.flags },
    organization: row.organizations,
  };
}

export async function findPromotions(condition: SQL | undefined): Promise<PromotionRecord[]> {
  const rows = await db()
    .select()
    .from(promotions)
    .innerJoin(organizations, eq(organizations.id, promotions.organization_id))
    .where(condition)
    .orderBy(promotions.id);
  return rows.map(promotionFrom);
}

/** Past the cache, which may be seconds behind another node's save. */
export async function storedPromotion(id: number): Promise<PromotionRecord> {
  const [promotion] = await findPromotions(eq(promotions.id, id));
  if (!promotion) throw notFound('Promotion');
  return promotion;
}

export const findPromotion = cached(
  'promotion',
  async (id: number): Promise<PromotionRecord | undefined> =>
    (await findPromotions(eq(promotions.id, id)))[0],
);

export async function promotionById(id: number): Promise<PromotionRecord> {
  const promotion = await findPromotion(id);
  if (!promotion) throw notFound('Promotion');
  return promotion;
}

const loadDefault = cached('default-promotion', async () =>
  onlyRow(await findPromotions(eq(promotions.is_default, true))),
);

export function defaultPromotion(): Promise<PromotionRecord> {
  return loadDefault('');
}

export async function openPromotions(): Promise<PromotionRecord[]> {
  const all = await findPromotions(eq(promotions.is_default, false));
  return all.filter((promotion) => !isDisabled(promotion));
}
