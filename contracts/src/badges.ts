/** What a badge counts. `custom` counts nothing: a Master awards it. */
export const BADGE_CATEGORIES = [
  'days_logged',
  'survey',
  'evaluation',
  'displayed_art',
  'sent_gift_points',
  'wall_posts_created',
  'wall_posts_tags',
  'recipes_rated',
  'tips_shared',
  'buddies_added',
  'custom',
] as const;
export type BadgeCategory = (typeof BADGE_CATEGORIES)[number];

/** Each category's medal is struck in these. */
export const BADGE_METALS = ['bronze', 'silver', 'gold'] as const;
export type BadgeMetal = (typeof BADGE_METALS)[number];

/** `locked` is the plaster cast that stands in for a medal not yet earned. */
export const BADGE_FINISHES = [...BADGE_METALS, 'locked'] as const;
export type BadgeFinish = (typeof BADGE_FINISHES)[number];

export const BADGE_LIMITS = {
  nameLength: 60,
  descriptionLength: 200,
  maxGoal: 1000,
  perPromotion: 200,
} as const;
