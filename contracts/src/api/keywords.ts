import { z } from 'zod';
import { FOR_DASHBOARD } from '../access';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { one } from './schemas';

export const keyword = z.object({
  /** As an editor writes it: `{{first_name}}`. */
  tag: z.string(),
  label: z.string(),
  /** What the caller would read in its place. */
  value: z.string(),
});
export type Keyword = z.infer<typeof keyword>;

export const keywordRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/keywords': {
    summary: "The merge tags that content and mail may hold, with the promotion's values",
    access: FOR_DASHBOARD,
    params: { promotion_id: 'promotion' },
    response: one(z.array(keyword)),
  },
  'GET /api/users/{id}/keywords': {
    summary: "The merge tags, with the caller's own values",
    access: { who: PARTICIPANT_ROLES },
    params: { id: 'self' },
    response: one(z.array(keyword)),
  },
});
export type KeywordRoutes = typeof keywordRoutes;
