import { z } from 'zod';
import { BADGE_CATEGORIES, BADGE_LIMITS, BADGE_METALS } from '../badges';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, id, idText, image, nothing, one, page, pageQuery, text } from './schemas';

export const badge = z.object({
  id,
  promotion_id: id,
  name: z.string(),
  description: z.string(),
  category: z.enum(BADGE_CATEGORIES),
  metal: z.enum(BADGE_METALS),
  goal: z.number(),
  /** Takes the place of `goal` in 8-week programs. */
  goal2: z.number().nullable(),
  /** Whichever of the two goals holds in this promotion. */
  target: z.number(),
  /** The caller's count in the category, up to the target. */
  progress: z.number(),
  earned_on: day.nullable(),
  hide_until_earned: z.boolean(),
  image: image.nullable(),
  locked_image: image.nullable(),
});
export type Badge = z.infer<typeof badge>;

const GOAL_RULE = `Goal must be a whole number from 1 to ${BADGE_LIMITS.maxGoal}.`;
const goal = z.int(GOAL_RULE).min(1, GOAL_RULE).max(BADGE_LIMITS.maxGoal, GOAL_RULE);

export const newBadge = z.object({
  name: text('Name', BADGE_LIMITS.nameLength).trim().min(1, 'Name required.'),
  description: text('Description', BADGE_LIMITS.descriptionLength).trim().default(''),
  category: z.enum(BADGE_CATEGORIES, 'Choose one of the badge categories.'),
  metal: z.enum(BADGE_METALS, 'Metal must be bronze, silver or gold.').default('gold'),
  goal: goal.default(1),
  goal2: goal.nullable().default(null),
  hide_until_earned: z.boolean().default(false),
});
export type NewBadge = z.infer<typeof newBadge>;

export const badgeRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/badges': {
    summary: 'The badges that a participant can see, with their progress. A Master gets them all.',
    access: { who: [...PARTICIPANT_ROLES, 'Master'], anyHost: true },
    params: { promotion_id: 'promotion' },
    query: z.object(pageQuery(0)),
    response: page(badge),
  },
  'GET /api/badges/{id}': {
    summary: 'One of the badges that the caller can see',
    access: { who: PARTICIPANT_ROLES },
    params: { id: idText },
    response: one(badge),
  },
  'POST /api/promotions/{promotion_id}/badges': {
    summary: 'Add a badge, and award it to everyone who already qualifies',
    access: { who: ['Master'], anyHost: true },
    params: { promotion_id: 'promotion' },
    body: newBadge,
    response: one(badge),
    status: 201,
  },
  'POST /api/promotions/{promotion_id}/badges/{id}/awards': {
    summary: 'Award a custom badge to a participant. Awarding it again changes nothing.',
    access: { who: ['Master'], anyHost: true },
    params: { promotion_id: 'promotion', id: idText },
    body: z.object({ user_id: id }),
    response: nothing,
    status: 201,
  },
});
export type BadgeRoutes = typeof badgeRoutes;
