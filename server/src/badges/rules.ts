import type { BadgeCategory } from '@brushwork/contracts/badges';
import type { PromotionFlags } from '@brushwork/contracts/flags';
import { type ProgramDates, weekCount } from '../calendar/program';
import type { BadgeRecord } from './tables';

const LONG_PROGRAM_WEEKS = 8;

/** The categories that are left out are open in every promotion. */
const NEEDS: Partial<Record<BadgeCategory, (flags: PromotionFlags) => boolean>> = {
  sent_gift_points: (flags) => flags.is_buddy_feature_displayed || flags.is_teams_enabled,
  wall_posts_created: (flags) => flags.is_wall_enabled,
  // Only friends can be tagged.
  wall_posts_tags: (flags) => flags.is_wall_enabled && flags.is_buddy_feature_displayed,
  buddies_added: (flags) => flags.is_buddy_feature_displayed,
};

export function isCategoryOpen(category: BadgeCategory, flags: PromotionFlags): boolean {
  return NEEDS[category]?.(flags) ?? true;
}

export function targetOf({ goal, goal2 }: BadgeRecord, program: ProgramDates): number {
  return weekCount(program) === LONG_PROGRAM_WEEKS ? (goal2 ?? goal) : goal;
}
