/** The library's limits and lists. docs/limits.md explains the limits. */
export const LIBRARY_LIMITS = {
  pageSize: 20,
  summaryLength: 190,
  searchLength: 100,
  recentlyViewed: 8,
  shareRecipients: 10,
  shareRecipientsPerDay: 30,
  shareMessageLength: 1000,
} as const;

export const SUPPORT_LIMITS = {
  nameLength: 100,
  messageLength: 5000,
  requestsPerHour: 20,
} as const;

export const MEALS = ['breakfast', 'brunch', 'lunch', 'dinner', 'snacks'] as const;
export const EASES = ['easy', 'moderate', 'involved'] as const;

/** `breakfast` includes brunch. */
export const RECIPE_FILTERS = [
  'all',
  'breakfast',
  'lunch',
  'dinner',
  'snacks',
  'favorites',
] as const;
export type RecipeFilter = (typeof RECIPE_FILTERS)[number];

/** A recipe's `rating` runs from 0 to 100. */
export const RATING_PER_STAR = 20;

/** The addresses in a list as people type or paste one, each once. */
export function splitAddresses(list: string): string[] {
  return [...new Set(list.toLowerCase().split(/[\s,;]+/))].filter(Boolean);
}
