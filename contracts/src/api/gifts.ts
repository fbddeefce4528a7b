import { z } from 'zod';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, id, one, page, pageQuery } from './schemas';
import { person } from './users';
import { workBonus } from './works';

/** The recipient's bonus. It has an id of its own, and nothing in it leads to the giver's work. */
export const gift = workBonus.omit({ is_given: true }).extend({
  owned_by_name: z.string(),
  /** The giver's names. Null if the gift is anonymous, or their account has gone. */
  earned_by_name: z.string().nullable(),
  earned_by_first_name: z.string().nullable(),
  flags: z.object({ anonymous: z.boolean() }),
  offered_on: day,
  /** It was still unanswered when logging ended. */
  has_lapsed: z.boolean(),
});
export type Gift = z.infer<typeof gift>;

export const giftOffer = z.object({
  /** The id of the bonus that the caller's work earned. */
  parent_work_bonus: id,
  anonymous: z.boolean().default(false),
});
export type GiftOffer = z.infer<typeof giftOffer>;

export const giftRoutes = defineRoutes({
  'GET /api/gifts': {
    summary: 'The gifts that the caller has given or been offered, newest first',
    access: { who: PARTICIPANT_ROLES },
    query: z.object(pageQuery(0)),
    response: page(gift),
  },
  'GET /api/gifts/recipients': {
    summary: 'The friends and teammates to whom the caller can offer a bonus now, by name',
    access: { who: PARTICIPANT_ROLES },
    query: z.object(pageQuery(0)),
    response: page(person),
  },
  'PUT /api/works/bonus_points/offer/{user_id}': {
    summary: "Offer a finished work's bonus to a friend or teammate",
    access: { who: PARTICIPANT_ROLES },
    params: { user_id: 'colleague' },
    body: giftOffer,
    response: one(gift),
  },
});
export type GiftRoutes = typeof giftRoutes;
