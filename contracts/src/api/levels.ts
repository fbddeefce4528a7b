import { z } from 'zod';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, page, pageQuery } from './schemas';

export const level = z.object({
  id,
  promotion_id: id,
  name: z.string(),
  /** The total at which it is reached. The last level is reached at the promotion's goal. */
  points: z.number(),
});
export type Level = z.infer<typeof level>;

export const levelRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/levels': {
    summary: "A promotion's levels, lowest first",
    access: { who: ROLES, anyHost: true },
    params: { promotion_id: 'promotion' },
    query: z.object(pageQuery(0)),
    response: page(level),
  },
});
