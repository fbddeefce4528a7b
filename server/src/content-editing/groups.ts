import type { ContentChanges } from '@brushwork/contracts/api/content-editing';
import type { ContentCategory } from '@brushwork/contracts/content-categories';
import { type ContentVersion, contentOf, inCategory } from '../content/editable';
import { invalid } from '../platform/errors';

/** The group to store, or undefined to leave it as it is. */
export async function chosenGroup(
  promotionId: number,
  { groups }: ContentCategory,
  siblings: readonly ContentVersion[],
  { group, new_group }: ContentChanges,
): Promise<string | null | undefined> {
  const name = new_group || group;
  if (!name) return group === undefined ? undefined : null;
  const field = new_group ? 'new_group' : 'group';
  const existing = siblings.find((item) => item.group?.toLowerCase() === name.toLowerCase())?.group;
  if (existing && new_group) throw invalid('Group already exists!!', field);
  if (existing || groups === 'headings') return existing ?? name;

  if (groups === 'activity_categories') {
    const categories = await contentOf(promotionId).list(inCategory(groups));
    if (categories.some(({ key }) => key === name)) return name;
  }
  throw invalid("This category doesn't take new groups.", field);
}
