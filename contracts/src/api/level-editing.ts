import { z } from 'zod';
import { LEVEL_LIMITS } from '../program';
import { defineRoutes } from '../route';
import { level } from './levels';
import { inPromotion, oneItem } from './program-editing';
import { id, nothing, one, provenance, requiredText, revision } from './schemas';

const { perPromotion, nameLength } = LEVEL_LIMITS;

const editableLevels = z.object({
  levels: z.array(level.extend({ provenance })),
  /** Whether the promotion has changes of its own, and a default to go back to. */
  is_changed: z.boolean(),
  revision,
});
export type EditableLevels = z.infer<typeof editableLevels>;

const levelChanges = z.object({
  /** Lowest first. One without an id is new. Levels that are left out stay where they are. */
  levels: z
    .array(z.object({ id: id.optional(), name: requiredText('Name', nameLength) }))
    .max(perPromotion, `A promotion can have up to ${perPromotion} levels.`),
  revision: revision.optional(),
});
export type LevelChanges = z.infer<typeof levelChanges>;

export const levelEditingRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/level_catalogue': {
    summary: "A promotion's levels for its editor",
    ...inPromotion,
    response: one(editableLevels),
  },
  'POST /api/promotions/{promotion_id}/levels': {
    summary: 'Add, rename and reorder levels',
    ...inPromotion,
    body: levelChanges,
    response: one(editableLevels),
  },
  'DELETE /api/promotions/{promotion_id}/levels/{id}': {
    summary: 'Delete a level',
    ...oneItem,
    response: nothing,
  },
  'DELETE /api/promotions/{promotion_id}/levels': {
    summary: 'Go back to the default levels',
    ...inPromotion,
    response: nothing,
  },
});
export type LevelEditingRoutes = typeof levelEditingRoutes;
