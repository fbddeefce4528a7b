import { and, eq, inArray } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { superCoordinatorPromotions as assignments, type UserRecord } from '../users/tables';
import type { PromotionRecord } from './queries';

/** Whether a user has any business in a promotion. Their role then says what they may do there. */
export async function reaches(user: UserRecord, promotion: PromotionRecord): Promise<boolean> {
  switch (user.role) {
    case 'Master':
    case 'Poster':
      return true;
    case 'Reseller':
      return user.reseller_id === promotion.organization.reseller_id;
    case 'Super Coordinator': {
      const selfOrParent = [promotion.id, promotion.parent_promotion_id ?? promotion.id];
      const assigned = and(
        eq(assignments.user_id, user.id),
        inArray(assignments.promotion_id, selfOrParent),
      );
      return (await db().$count(assignments, assigned)) > 0;
    }
    default:
      return user.promotion_id === promotion.id;
  }
}
