import { z } from 'zod';
import { BADGE_CATEGORIES, BADGE_LIMITS, BADGE_METALS } from '../badges';
import { defineRoutes } from '../route';
import { badge } from './badges';
import { inheritableItem, inPromotion, oneItem, withdrawal } from './program-editing';
import { one, page, pageQuery, requiredText, revision, searchText, text } from './schemas';
import { wholeNumber } from './setup-fields';

const editableBadge = badge.omit({ progress: true, earned_on: true, locked_image: true }).extend({
  ...inheritableItem.shape,
  /** Null for the medal of its category and metal. */
  image_file_id: z.uuid().nullable(),
  /** False while the feature that it counts is off, which hides it. */
  is_category_open: z.boolean(),
});
export type EditableBadge = z.infer<typeof editableBadge>;

const goal = wholeNumber('Goal', 1, BADGE_LIMITS.maxGoal);

const badgeFields = z.object({
  name: requiredText('Name', BADGE_LIMITS.nameLength),
  description: text('Description', BADGE_LIMITS.descriptionLength).trim(),
  category: z.enum(BADGE_CATEGORIES, 'Choose one of the badge categories.'),
  metal: z.enum(BADGE_METALS, 'Metal must be bronze, silver or gold.'),
  image_file_id: z.uuid().nullable(),
  goal,
  goal2: goal.nullable(),
  hide_until_earned: z.boolean(),
  hidden: z.boolean(),
});

const badgeChanges = badgeFields.partial();
export type BadgeChanges = z.infer<typeof badgeChanges>;

const newBadge = badgeChanges.extend({
  ...badgeFields.pick({ name: true, category: true }).shape,
  metal: badgeFields.shape.metal.default('gold'),
  goal: goal.default(1),
});
export type NewBadge = z.infer<typeof newBadge>;

export const badgeEditingRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/badge_catalogue': {
    summary: "A promotion's badges for its editor, hidden ones included",
    ...inPromotion,
    query: z.object({ search: searchText, ...pageQuery(20) }),
    response: page(editableBadge),
  },
  'GET /api/promotions/{promotion_id}/badges/{id}': {
    summary: 'A badge for its editor',
    ...oneItem,
    response: one(editableBadge),
  },
  'POST /api/promotions/{promotion_id}/badges': {
    summary: 'Add a badge, and award it to everyone who already qualifies',
    ...inPromotion,
    body: newBadge,
    response: one(editableBadge),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/badges/{id}': {
    summary: 'Change a badge, and award it to everyone who now qualifies',
    ...oneItem,
    body: badgeChanges.extend({ revision: revision.optional() }),
    response: one(editableBadge),
  },
  'DELETE /api/promotions/{promotion_id}/badges/{id}': {
    summary: 'Delete or archive a badge, or go back to its default',
    ...oneItem,
    response: withdrawal,
  },
});
export type BadgeEditingRoutes = typeof badgeEditingRoutes;
