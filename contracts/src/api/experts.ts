import { z } from 'zod';
import { GALLERY_PAGE_SIZE } from '../limits';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, one, page, pageQuery } from './schemas';
import { work } from './works';

const expertPromotion = z.object({
  id,
  name: z.string(),
  organization_name: z.string(),
  is_running: z.boolean(),
  is_wall_enabled: z.boolean(),
});
export type ExpertPromotion = z.infer<typeof expertPromotion>;

const access = { who: ROLES, anyHost: true } as const;

export const expertRoutes = defineRoutes({
  'GET /api/wall_expert/promotions': {
    summary: 'The open promotions whose walls and galleries the caller can visit from this host',
    access,
    response: one(z.array(expertPromotion)),
  },
  'GET /api/promotions/{promotion_id}/galleries': {
    summary: "The works in a promotion's gallery, newest first",
    access,
    params: { promotion_id: 'promotion' },
    query: z.object(pageQuery(GALLERY_PAGE_SIZE)),
    response: page(work),
  },
  'GET /api/promotions/{promotion_id}/galleries/{id}': {
    summary: "One work in a promotion's gallery",
    access,
    params: { promotion_id: 'promotion', id: 'visible_work' },
    response: one(work),
  },
});
export type ExpertRoutes = typeof expertRoutes;
