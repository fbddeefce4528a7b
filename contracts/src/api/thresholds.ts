import { z } from 'zod';
import { defineRoutes } from '../route';
import { THRESHOLD_LIMITS, THRESHOLD_TYPES } from '../thresholds';
import { inPromotion, oneItem } from './program-editing';
import { day, id, nothing, one, page, pageQuery, revision, text } from './schemas';
import { wholeNumber } from './setup-fields';

const thresholdFields = z.object({
  pointable_type: z.enum(THRESHOLD_TYPES, 'Type must be Step, Minute or Behavior.'),
  /** The behavior that it pays for. Null pays for each one that has no threshold of its own. */
  pointable_id: id.nullable(),
  /** The least steps or minutes in a day that earn it. */
  min: z.int('Minimum must be a whole number.').nullable(),
  /** The points that it pays. */
  value: wholeNumber('Points', 1, THRESHOLD_LIMITS.value),
  /** What participants see beside the points. */
  value_label: text('Label', THRESHOLD_LIMITS.labelLength).trim(),
});
export type ThresholdFields = z.infer<typeof thresholdFields>;

const threshold = thresholdFields.extend({
  id,
  promotion_id: id,
  behavior_name: z.string().nullable(),
  revision,
});
export type Threshold = z.infer<typeof threshold>;

/** A default, which has no `start`, or a behavior of one of the promotion's competitions. */
const payableBehavior = z.object({ id, name: z.string(), start: day.nullable() });
export type PayableBehavior = z.infer<typeof payableBehavior>;

export const thresholdRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/point_thresholds': {
    summary: "A promotion's point thresholds",
    ...inPromotion,
    query: z.object(pageQuery(0)),
    response: page(threshold),
  },
  'GET /api/promotions/{promotion_id}/point_thresholds/behaviors': {
    summary: 'The behaviors that a threshold can name',
    ...inPromotion,
    response: one(z.array(payableBehavior)),
  },
  'GET /api/promotions/{promotion_id}/point_thresholds/{id}': {
    summary: 'A point threshold',
    ...oneItem,
    response: one(threshold),
  },
  'POST /api/promotions/{promotion_id}/point_thresholds': {
    summary: 'Add a point threshold',
    ...inPromotion,
    body: thresholdFields.partial().extend({ value: thresholdFields.shape.value }),
    response: one(threshold),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/point_thresholds/{id}': {
    summary: 'Change a point threshold',
    ...oneItem,
    body: thresholdFields.extend({ revision }).partial(),
    response: one(threshold),
  },
  'DELETE /api/promotions/{promotion_id}/point_thresholds/{id}': {
    summary: 'Delete a point threshold',
    ...oneItem,
    response: nothing,
  },
});
export type ThresholdRoutes = typeof thresholdRoutes;
