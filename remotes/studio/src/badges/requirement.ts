import type { Badge } from '@brushwork/contracts/api/badges';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { BadgeCategory } from '@brushwork/contracts/badges';
import { countText } from '../points/count-text';

/** What it takes to earn a badge, in the promotion's own words. */
export function requirementOf({ category, target }: Badge, promotion: Promotion): string {
  const { friend_label, friend_label_plural, wall_label } = promotion;
  const some = (one: string, many?: string): string => countText(target, one, many);
  const friends = some(friend_label.toLowerCase(), friend_label_plural.toLowerCase());
  const requirements: Record<BadgeCategory, string> = {
    days_logged: `Log on ${some('day')}`,
    survey: `Complete ${some('survey')}`,
    evaluation: `Complete ${some('evaluation')}`,
    displayed_art: `Post ${some('painting')} to the gallery`,
    sent_gift_points: `Give away ${some('bonus', 'bonuses')}`,
    wall_posts_created: `Write ${some(`${wall_label} post`)}`,
    wall_posts_tags: `Tag ${friends} in posts`,
    recipes_rated: `Rate ${some('recipe')}`,
    tips_shared: `Share ${some('tip')}`,
    buddies_added: `Add ${friends}`,
    custom: 'Awarded by the program',
  };
  return requirements[category];
}
