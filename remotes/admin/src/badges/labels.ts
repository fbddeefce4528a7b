import type { BadgeCategory, BadgeMetal } from '@brushwork/contracts/badges';

export const CATEGORY_LABELS: Record<BadgeCategory, string> = {
  days_logged: 'Days logged',
  survey: 'Surveys completed',
  evaluation: 'Evaluations completed',
  displayed_art: 'Art displayed',
  sent_gift_points: 'Bonuses given',
  wall_posts_created: 'Wall posts written',
  wall_posts_tags: 'Wall posts with tags',
  recipes_rated: 'Recipes rated',
  tips_shared: 'Tips shared',
  buddies_added: 'Friends added',
  custom: 'Custom (awarded by hand)',
};

export const METAL_LABELS: Record<BadgeMetal, string> = {
  bronze: 'Bronze',
  silver: 'Silver',
  gold: 'Gold',
};
