import { z } from 'zod';
import { PROMOTION_FLAGS } from '../flags';
import { defineRoutes } from '../route';
import { day, id, image, one } from './schemas';

/** Its days, and so its phases, follow the promotion's time zone. Enrolment may overlap play. */
export const competition = z.object({
  id,
  promotion_id: id,
  enrollment_starts_on: day,
  enrollment_ends_on: day,
  competition_starts_on: day,
  competition_ends_on: day,
  /** In days. */
  comp_length: z.number(),
  team_size_min: z.number(),
  team_size_max: z.number(),
  freeze_team_scores: z.number(),
  /** The last day on which a score can change. */
  freeze_team_scores_on: day,
  behavior_label: z.string(),
  behavior_feature_label: z.string(),
  works_value: z.number(),
  weeks: z.number(),
  /** 0 before play starts, and the last week after it ends. */
  current_week: z.number(),
  current_date: day,
  during_enrollment: z.boolean(),
  during_competition: z.boolean(),
  after_competition: z.boolean(),
  is_frozen: z.boolean(),
});
export type Competition = z.infer<typeof competition>;

export const promotion = z.object({
  id,
  name: z.string(),
  program_name: z.string(),
  subdomain: z.string(),
  parent_promotion_id: id.nullable(),
  organization: z.object({ id, name: z.string() }),
  theme: z.string(),
  /** The theme's accent, as `#rrggbb`. */
  accent_color: z.string(),
  logo: image.nullable(),
  time_zone: z.string(),
  program_length: z.number(),
  weeks: z.number(),
  launch_on: day,
  registration_starts_on: day,
  registration_ends_on: day,
  starts_on: day,
  ends_on: day,
  logging_ends_on: day,
  disabled_on: day.nullable(),
  /** Today: in the participant's own zone when they are signed in, else in the promotion's. */
  current_date: day,
  /** 0 before the start, and the last week after the end. */
  current_week: z.number(),
  has_launched: z.boolean(),
  has_started: z.boolean(),
  has_ended: z.boolean(),
  has_logging_ended: z.boolean(),
  is_disabled: z.boolean(),
  max_activities_day: z.number(),
  entry_points: z.number(),
  trivia_points: z.number(),
  bonus_points: z.number(),
  works_point_value: z.number(),
  default_goal: z.number(),
  point_label: z.string(),
  point_label_plural: z.string(),
  friend_label: z.string(),
  friend_label_plural: z.string(),
  level_label: z.string(),
  level_label_plural: z.string(),
  wall_label: z.string(),
  wall_label_plural: z.string(),
  attraction_label: z.string(),
  attraction_label_plural: z.string(),
  location_labels: z.array(z.string()),
  /** The latest whose enrolment has opened, or else the next. Null while teams are off. */
  current_competition: competition.nullable(),
  flags: z.record(z.enum(PROMOTION_FLAGS), z.boolean()),
});
export type Promotion = z.infer<typeof promotion>;

export const promotionRoutes = defineRoutes({
  'GET /api/promotions/current': {
    summary: "The host's promotion",
    access: { who: 'anyone', anyHost: true },
    response: one(promotion),
  },
  'GET /api/promotions/{id}': {
    summary: 'One promotion',
    access: { who: 'anyone', anyHost: true },
    params: { id: 'promotion' },
    response: one(promotion),
  },
});
export type PromotionRoutes = typeof promotionRoutes;
