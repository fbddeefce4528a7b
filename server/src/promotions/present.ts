import type { Promotion } from '@brushwork/contracts/api/promotions';
import { currentWeek, weekCount } from '../calendar/program';
import { imageOf } from '../files/addresses';
import { todayFor } from '../users/member';
import type { UserRecord } from '../users/tables';
import { isDisabled } from './clock';
import type { PromotionRecord } from './queries';
import { themeOf } from './themes';

/** A promotion as a visitor sees it. The response schema drops the columns that are not theirs. */
export function presentPromotion(promotion: PromotionRecord, user: UserRecord | null): Promotion {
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
    is_disabled: isDisabled(promotion),
  };
}
