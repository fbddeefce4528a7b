import { z } from 'zod';
import { BADGE_CATEGORIES, BADGE_METALS } from '../badges';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, id, idText, image, nothing, one, page, pageQuery } from './schemas';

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
