import { domainEvent } from '../platform/domain-events';
import type { PromotionRecord } from '../promotions/queries';

/** `to` is new, and has the settings of `from`. A domain with set-up of its own copies that too. */
export const promotionCopied = domainEvent<{ from: PromotionRecord; to: PromotionRecord }>();
