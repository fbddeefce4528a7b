import type { Promotion } from '@brushwork/contracts/api/promotions';
import { currentWeek, weekCount } from '../calendar/program';
import { presentCompetition } from '../competitions/phases';
import { currentCompetition } from '../competitions/queries';
import { imageOf } from '../files/addresses';
import { todayFor } from '../users/member';
import type { UserRecord } from '../users/tables';
import { isDisabled, promotionToday } from './clock';
import type { PromotionRecord } from './queries';
import { themeOf } from './themes';

/** A promotion as a visitor sees it. The response schema drops the columns that are not theirs. */
export async function presentPromotion(
  promotion: PromotionRecord,
  user: UserRecord | null,
): Promise<Promotion> {
  const competition = await currentCompetition(promotion);
  const today = todayFor({ promotion, user });
  return {
    ...promotion,
    accent_color: themeOf(promotion).accent,
    logo: imageOf(promotion.logo_file_id),
    weeks: weekCount(promotion),
    program_length: weekCount(promotion) * 7,
    current_date: today,
    current_week: currentWeek(promotion, today),
    has_launched: today >= promotion.launch_on,
    has_started: today >= promotion.starts_on,
    has_ended: today > promotion.ends_on,
    has_logging_ended: today > promotion.logging_ends_on,
    current_competition: competition
      ? presentCompetition(competition, promotionToday(promotion))
      : null,
    is_disabled: isDisabled(promotion),
  };
}
