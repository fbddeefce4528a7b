import type { Visitor } from '../http/visitor';
import { notFound, signInRequired } from '../platform/errors';
import { isClosedTo } from '../promotions/clock';
import { requireLaunch } from '../promotions/launch';
import { defaultPromotion, type PromotionRecord } from '../promotions/queries';
import { CONTENT_CATEGORIES } from './categories';
import { contentById, contentIn } from './content';
import type { ContentRecord } from './tables';

/** Whose text a host shows. The dashboard shows the built-in text. */
export async function promotionShownTo({ host, promotion }: Visitor): Promise<PromotionRecord> {
  if (host === 'unknown') throw notFound('Promotion');
  return promotion ?? defaultPromotion();
}

/** The items of a category that a visitor may read. Refuses one who has to sign in first. */
export async function readableIn(
  visitor: Visitor,
  promotion: PromotionRecord,
  name: string,
): Promise<ContentRecord[]> {
  const category = CONTENT_CATEGORIES.get(name);
  if (!category) return [];
  if (!category.isPublic && !visitor.user) throw signInRequired();
  if (category.needsLaunch) {
    requireLaunch(visitor);
    if (isClosedTo(visitor.user, promotion)) return [];
  }

  const items = await contentIn(promotion.id, name);
  return category.released?.(items, { user: visitor.user, promotion }) ?? items;
}

export async function findReadable(
  visitor: Visitor,
  id: number,
): Promise<ContentRecord | undefined> {
  const promotion = await promotionShownTo(visitor);
  const item = await contentById(promotion.id, id);
  if (!item) return undefined;
  return (await readableIn(visitor, promotion, item.category)).find((other) => other.id === id);
}
