import { domainEvent } from '../platform/domain-events';
import type { PromotionRecord } from '../promotions/queries';
import type { UserRecord } from '../users/tables';

export interface ProfileChange {
  promotion: PromotionRecord;
  before: UserRecord;
  after: UserRecord;
}

/** A member's name, location or leaderboard opt-ins changed. Their row is locked meanwhile. */
export const profileChanged = domainEvent<ProfileChange>();
