import type { BadgeChanges, EditableBadge, NewBadge } from '@brushwork/contracts/api/badge-editing';
import type { Outcome } from '@brushwork/contracts/api/program-editing';
import { BADGE_LIMITS } from '@brushwork/contracts/badges';
import { matcherFor } from '@brushwork/contracts/text-search';
import { noteForAudit } from '../audit/record';
import { awardToQualified } from '../badges/catch-up';
import { presentBadge } from '../badges/present';
import { isCategoryOpen } from '../badges/rules';
import { type BadgeRecord, badgeAwards, badges } from '../badges/tables';
import type { Editor } from '../content-editing/edit-content';
import { type EditableItem, type InheritedItems, inheritedItems } from '../editing/inherited-items';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { adoptImage } from '../editing/site-images';
import { twinAmong } from '../editing/twins';
import { invalid } from '../platform/errors';
import { promotionById } from '../promotions/queries';
import { type Withdrawable, withdraw } from './withdraw';

const BADGE: Withdrawable = { table: badges, label: 'Badge', usedIn: [badgeAwards.badge_id] };

const itemsOf = (promotionId: number): InheritedItems<BadgeRecord> =>
  inheritedItems(badges, promotionId, BADGE.label);

const lockName = (promotionId: number): string => `badges:${promotionId}`;

async function present(
  promotionId: number,
  item: EditableItem<BadgeRecord>,
): Promise<EditableBadge> {
  const promotion = await promotionById(promotionId);
  const { recheck_at, ...written } = item;
  return {
    ...(await presentBadge(item, promotion)),
    ...withRevision(written),
    is_category_open: isCategoryOpen(item.category, promotion.flags),
  };
}

export async function badgesForEditing(
  promotionId: number,
  search?: string,
): Promise<EditableBadge[]> {
  const listed: EditableBadge[] = [];
  const matches = matcherFor(search ?? '');
  const items = await itemsOf(promotionId).list();
  for (const item of items.filter(({ name }) => matches([name]))) {
    listed.push(await present(promotionId, item));
  }
  return listed;
}

export async function badgeForEditing(promotionId: number, id: number): Promise<EditableBadge> {
  return present(promotionId, await itemsOf(promotionId).get(id));
}

function requireFreeName(others: readonly BadgeRecord[], name: string): void {
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw invalid('Name has already been taken.', 'name');
  }
}

export async function addBadge(
  { userId, promotionId }: Editor,
  values: NewBadge,
): Promise<EditableBadge> {
  const items = itemsOf(promotionId);
  await lockForEditing(lockName(promotionId));
  noteForAudit({ about: values.name });
  const others = await items.list();
  const twin = twinAmong(others, { ...values, provenance: 'own' });
  if (twin) return present(promotionId, twin);

  requireFreeName(others, values.name);
  await adoptImage(userId, values.image_file_id, 'image_file_id');
  const badge = await items.add(values, BADGE_LIMITS.perPromotion);
  await awardToQualified(badge);
  return present(promotionId, badge);
}

/** Those who have the badge keep it, however hard it becomes. */
export async function changeBadge(
  { userId, promotionId }: Editor,
  id: number,
  { revision, ...changes }: BadgeChanges & { revision?: string },
): Promise<EditableBadge> {
  const items = itemsOf(promotionId);
  const current = await beginEdit(lockName(promotionId), revision, () =>
    badgeForEditing(promotionId, id),
  );
  if (changes.name && changes.name !== current.name) {
    const others = (await items.list()).filter((other) => other.id !== id);
    requireFreeName(others, changes.name);
  }
  await adoptImage(userId, changes.image_file_id, 'image_file_id');
  const badge = await items.change(id, changes);
  noteForAudit({ about: badge.name });
  await awardToQualified(badge);
  return present(promotionId, badge);
}

export async function deleteBadge(promotionId: number, id: number): Promise<Outcome> {
  await lockForEditing(lockName(promotionId));
  const outcome = await withdraw(BADGE, promotionId, id);
  // The default may be easier than the copy was.
  if (outcome === 'default_restored') await awardToQualified(await itemsOf(promotionId).get(id));
  return outcome;
}
