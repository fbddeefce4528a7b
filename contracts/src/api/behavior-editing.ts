import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { BEHAVIOR_LIMITS } from '../program';
import { defineRoutes } from '../route';
import { inheritableItem, inPromotion, oneItem, withdrawal } from './program-editing';
import {
  day,
  id,
  idText,
  newOrder,
  nothing,
  one,
  page,
  pageQuery,
  requiredText,
  revision,
  text,
} from './schemas';

const editableBehavior = inheritableItem.extend({
  name: z.string(),
  description: z.string(),
  /** A default has no dates. It is copied into each new competition. */
  default: z.boolean(),
  start: day.nullable(),
  end: day.nullable(),
  sequence: z.number(),
  behaviorable_type: z.enum(['Promotion', 'Competition']),
  behaviorable_id: id,
  /** The title of the `thrive` content that shows with it. */
  reading: z.string().nullable(),
});
export type EditableBehavior = z.infer<typeof editableBehavior>;

const name = requiredText('Name', BEHAVIOR_LIMITS.nameLength);

const behaviorChanges = z
  .object({
    name,
    description: text('Description', BEHAVIOR_LIMITS.descriptionLength).trim(),
    start: day.nullable(),
    /** Default: the start. */
    end: day.nullable(),
    hidden: z.boolean(),
  })
  .partial();
export type BehaviorChanges = z.infer<typeof behaviorChanges>;

/** Without a competition, it is one of the promotion's defaults. */
const newBehavior = behaviorChanges.extend({ name, competition_id: id.optional() });
export type NewBehavior = z.infer<typeof newBehavior>;

export const behaviorEditingRoutes = defineRoutes({
  'GET /api/behaviors': {
    summary: "A competition's behaviors by date or, without one, a promotion's defaults",
    access: FOR_MASTERS,
    query: z.object({ promotion_id: idText, competition_id: idText.optional(), ...pageQuery(0) }),
    response: page(editableBehavior),
  },
  'POST /api/promotions/{promotion_id}/behaviors': {
    summary: 'Add a behavior',
    ...inPromotion,
    body: newBehavior,
    response: one(editableBehavior),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/behaviors/{id}': {
    summary: 'Change a behavior',
    ...oneItem,
    body: behaviorChanges.extend({ revision: revision.optional() }),
    response: one(editableBehavior),
  },
  'DELETE /api/promotions/{promotion_id}/behaviors/{id}': {
    summary: 'Delete or archive a behavior, or go back to its default',
    ...oneItem,
    response: withdrawal,
  },
  'POST /api/promotions/{promotion_id}/behaviors/reorder': {
    summary: 'Reorder the default behaviors',
    ...inPromotion,
    body: newOrder,
    response: nothing,
  },
});
export type BehaviorEditingRoutes = typeof behaviorEditingRoutes;
