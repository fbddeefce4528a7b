import type { EditableContent } from '@brushwork/contracts/api/content';
import { eq, type SQL } from 'drizzle-orm';
import { type EditableItem, type InheritedItems, inheritedItems } from '../editing/inherited-items';
import { withRevision } from '../editing/revisions';
import { imageOf } from '../files/addresses';
import { sanitise } from './html';
import { type ContentRecord, customContent } from './tables';

export type ContentVersion = EditableItem<ContentRecord>;

export const contentOf = (promotionId: number): InheritedItems<ContentRecord> =>
  inheritedItems(customContent, promotionId, 'Custom Content');

export const inCategory = (category: string): SQL => eq(customContent.category, category);

/** `siblings` is its whole category. Moving an item does not change its revision. */
export function presentForEditing(
  item: ContentVersion,
  siblings: readonly ContentVersion[],
): EditableContent {
  const { sequence, provenance, promotion_id, origin_id, ...written } = item;
  const place = siblings.filter(({ hidden }) => !hidden).findIndex(({ id }) => id === item.id) + 1;
  return {
    ...withRevision(written),
    sequence,
    provenance,
    content_html: sanitise(item.content),
    image: imageOf(item.image_file_id),
    days_from_start: item.category === 'tips' && place > 0 ? place : null,
  };
}
