import { z } from 'zod';
import { defineRoutes } from '../route';
import { id, page, pageQuery } from './schemas';

export const location = z.object({
  id,
  name: z.string(),
  promotion_id: id,
  parent_location_id: id.nullable(),
  sequence: z.number(),
  get locations() {
    return z.array(location);
  },
});
export type Location = z.infer<typeof location>;

export const locationRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/locations': {
    summary: "A promotion's top-level locations, each with those below it",
    access: { who: 'anyone', anyHost: true },
    params: { promotion_id: 'promotion' },
    query: z.object(pageQuery(0)),
    response: page(location),
  },
});
export type LocationRoutes = typeof locationRoutes;
