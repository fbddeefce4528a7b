import type { PromotionFlag, PromotionFlags } from './flags';

/** Each board with the flags that it needs, in the order of the tabs and of the fallback. */
const LEADERBOARDS = {
  individual: ['is_show_individual_leaderboard'],
  team: ['is_teams_enabled'],
  friends: ['is_buddy_feature_displayed'],
  location: ['is_show_location_leaderboard', 'is_location_displayed'],
} as const satisfies Record<string, readonly PromotionFlag[]>;
export type LeaderboardKey = keyof typeof LEADERBOARDS;

export function openLeaderboards(flags: PromotionFlags): LeaderboardKey[] {
  const keys = Object.keys(LEADERBOARDS) as LeaderboardKey[];
  return keys.filter((key) => LEADERBOARDS[key].every((flag) => flags[flag]));
}

export const LEADERBOARD_PAGE_SIZE = 50;
export const LEADERBOARD_SEARCH_LENGTH = 100;
