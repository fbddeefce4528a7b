import { type ContentCategory, canHide } from '@brushwork/contracts/content-categories';
import { and, eq, or } from 'drizzle-orm';
import { activitiesOf } from '../activities/catalogue';
import { activities } from '../activities/tables';
import type { ContentVersion } from '../content/editable';
import { db } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { defaultPromotion } from '../promotions/queries';
import { promotions } from '../promotions/tables';

export async function requireHideable(
  promotionId: number,
  rules: ContentCategory,
  item: Pick<ContentVersion, 'category' | 'key'>,
): Promise<void> {
  if (!canHide(rules, item.key)) throw invalid("This item can't be hidden.", 'hidden');
  if (item.category !== 'activity_categories') return;
  const all = [...(await activitiesOf(promotionId)).values()];
  if (all.some(({ category, hidden }) => category === item.key && !hidden)) {
    throw invalid('This category has activities. Move or hide them first.', 'hidden');
  }
}

/** Deleting also takes the item from the promotions that inherit it. */
export async function requireDeletable(
  rules: ContentCategory,
  item: ContentVersion,
): Promise<void> {
  if (rules.keys) throw conflict("Built-in text can't be deleted.");
  if (item.category !== 'activity_categories') return;
  const owner = item.promotion_id;
  const isSharedByAll = owner === (await defaultPromotion()).id;
  const inFamily = or(eq(promotions.id, owner), eq(promotions.parent_promotion_id, owner));
  const [activity] = await db()
    .select({ id: activities.id })
    .from(activities)
    .innerJoin(promotions, eq(promotions.id, activities.promotion_id))
    .where(and(eq(activities.category, item.key), isSharedByAll ? undefined : inFamily))
    .limit(1);
  if (activity) throw conflict("This category has activities, so it can't be deleted.");
}
