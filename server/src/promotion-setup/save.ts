import type {
  NewPromotionInput,
  PromotionChanges,
  PromotionSettings,
} from '@brushwork/contracts/api/promotion-setup';
import { defaultGoal } from '@brushwork/contracts/promotion-setup';
import { eq, sql } from 'drizzle-orm';
import { beginEdit, lockForEditing } from '../editing/revisions';
import { adoptImage } from '../editing/site-images';
import { addOrganization } from '../organizations/organizations';
import { addReseller } from '../organizations/resellers';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import { createPromotion, usualSchedule } from '../promotions/create';
import { storedPromotion } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { COLLECTION_FIELDS, checkSettings } from './check-settings';
import { applyCoordinators } from './coordinators';
import { movesDates, requirePossibleDates, rescheduled } from './dates';
import { dropCopiesOfParent } from './leave-parent';
import { settingsOf } from './settings';

/** One lock for all promotions, since addresses and parents are checked across them. */
export const SETUP_LOCK = 'promotions';

async function organizationFor(input: NewPromotionInput): Promise<number> {
  const { organization_id, organization_name: name, reseller_name } = input;
  if (organization_id) return organization_id;
  if (!name) throw invalid('Organization is required.', 'organization_id');
  const reseller_id =
    input.reseller_id ??
    (reseller_name ? (await addReseller(reseller_name, 'reseller_name')).id : undefined);
  if (!reseller_id) throw invalid('Reseller is required.', 'reseller_id');
  return (await addOrganization({ name, reseller_id }, 'organization_name')).id;
}

export async function addPromotion(
  input: NewPromotionInput,
  userId: number,
): Promise<PromotionSettings> {
  const weeks = input.program_length / 7;
  await lockForEditing(SETUP_LOCK);
  const organization_id = await organizationFor(input);
  await checkSettings(input);
  requirePossibleDates({ disabled_on: null, ...usualSchedule({ ...input, weeks }), ...input });
  await adoptImage(userId, input.logo_file_id, 'logo_file_id');
  const { id } = await createPromotion({ ...input, organization_id, weeks });
  return settingsOf(id);
}

function checkDefault(changes: PromotionChanges): void {
  const passedOn: readonly string[] = COLLECTION_FIELDS;
  const other = Object.keys(changes).find((field) => !passedOn.includes(field));
  if (other)
    throw invalid('Of the default promotion, only the style collections can change.', other);
  if (changes.collection_id === null) {
    throw invalid('The default promotion needs a collection.', 'collection_id');
  }
}

/** Dates that are not given move with the start and the length, as does a goal left at its default. */
export async function changePromotion(
  id: number,
  { revision, ...changes }: PromotionChanges,
  userId: number,
): Promise<PromotionSettings> {
  const before = await beginEdit(SETUP_LOCK, revision, () => settingsOf(id));
  if (before.is_default) checkDefault(changes);
  await checkSettings(changes, before);

  const { program_length = before.program_length, flags = {}, ...given } = changes;
  const hasUsualGoal = before.default_goal === defaultGoal(before.weeks);
  const values = {
    ...rescheduled(before, given.starts_on ?? before.starts_on, program_length),
    ...(hasUsualGoal && { default_goal: defaultGoal(program_length / 7) }),
    ...given,
  };
  const stored = await storedPromotion(id);
  if (movesDates(stored, values)) requirePossibleDates({ ...values, purge_on: stored.purge_on });
  await adoptImage(userId, given.logo_file_id, 'logo_file_id');

  const oldParentId = before.parent_promotion_id;
  const { parent_promotion_id: parentId = oldParentId } = given;
  if (oldParentId && parentId !== oldParentId) await dropCopiesOfParent(id, oldParentId);

  await db()
    .update(promotions)
    .set({ ...values, flags: sql`${promotions.flags} || ${JSON.stringify(flags)}::jsonb` })
    .where(eq(promotions.id, id));
  clearCaches();
  if (given.coordinators) await applyCoordinators(id, before.coordinators, given.coordinators);
  push(rooms.promotion(id), 'session.changed', {});
  return settingsOf(id);
}
