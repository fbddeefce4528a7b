import { z } from 'zod';
import { SUPER_USER_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, id, idText, page, pageQuery, searchText } from './schemas';

export const PROMOTION_PHASES = ['draft', 'launched', 'running', 'ended', 'closed'] as const;
export type PromotionPhase = (typeof PROMOTION_PHASES)[number];

export const promotionRow = z.object({
  id,
  name: z.string(),
  subdomain: z.string(),
  /** The address of its site. */
  url: z.string(),
  organization_id: id,
  organization: z.object({ id, name: z.string() }),
  parent_promotion_id: id.nullable(),
  is_parent: z.boolean(),
  is_launchpad: z.boolean(),
  /** True until the day after `disabled_on`. */
  is_active: z.boolean(),
  phase: z.enum(PROMOTION_PHASES),
  weeks: z.number(),
  launch_on: day,
  registration_starts_on: day,
  registration_ends_on: day,
  starts_on: day,
  ends_on: day,
});
export type PromotionRow = z.infer<typeof promotionRow>;

export const promotionListRoutes = defineRoutes({
  'GET /api/promotions': {
    summary: 'The promotions that the caller works with, by name, without the built-in default',
    access: { who: ['Master', ...SUPER_USER_ROLES], anyHost: true },
    query: z.object({
      search: searchText,
      organization_id: idText.optional(),
      reseller_id: idText.optional(),
      parent_promotion_id: idText.optional(),
      is_parent: z.stringbool().optional(),
      is_active: z.stringbool().optional(),
      /** The same as `is_active`. */
      active: z.stringbool().optional(),
      ...pageQuery(20),
    }),
    response: page(promotionRow),
  },
});
export type PromotionListRoutes = typeof promotionListRoutes;
