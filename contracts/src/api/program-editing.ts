import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { id, idText, one, provenance, revision } from './schemas';

/** What the editors of activities, badges, competitions, behaviours and levels have in common. */

export const inPromotion = { access: FOR_MASTERS, params: { promotion_id: 'promotion' } } as const;

export const oneItem = {
  access: FOR_MASTERS,
  params: { promotion_id: 'promotion', id: idText },
} as const;

export const inheritableItem = z.object({
  id,
  promotion_id: id,
  /** Hidden by hand, or archived. */
  hidden: z.boolean(),
  provenance,
  revision,
});

/**
 * What deleting did. An item that is in use is archived, which hides it. A promotion's copy of an
 * inherited item gives way to the default.
 */
const outcome = z.enum(['deleted', 'archived', 'default_restored']);
export type Outcome = z.infer<typeof outcome>;

export const withdrawal = one(z.object({ outcome }));
