import { domainEvent } from '../platform/domain-events';
import type { PromotionRecord } from '../promotions/queries';
import type { UserRecord } from '../users/tables';

/** A user's row is about to be deleted. For what a foreign key can't do, such as stored files. */
export const erasingUser = domainEvent<UserRecord>();

/** A promotion's people have all been erased. What else it holds about people should go now. */
export const promotionPurged = domainEvent<PromotionRecord>();
