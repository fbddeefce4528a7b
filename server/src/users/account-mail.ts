import type { MailContent } from '../mail/layout';
import { queueMail } from '../mail/queue';
import { type RateLimit, spend } from '../platform/rate-limit';
import { dashboardOrigin, promotionOrigin } from '../promotions/hosts';
import { type PromotionRecord, promotionById } from '../promotions/queries';
import type { UserRecord } from './tables';

const MESSAGE = 'That is a lot of emails. Look in your junk folder for the earlier ones.';

const TO_ONE_ADDRESS: RateLimit = {
  name: 'account-mail',
  max: 6,
  windowMinutes: 60,
  message: MESSAGE,
};

/** High enough for a whole office that registers on one morning. */
const FROM_ONE_NETWORK: RateLimit = {
  name: 'account-mail-network',
  max: 2000,
  windowMinutes: 60,
  message: 'Your network has asked for a lot of emails.',
};

/** Counts a message that a visitor asks for, whether or not it is then sent. */
export async function spendAccountMail(
  promotion: PromotionRecord | null,
  email: string,
  ip: string,
): Promise<void> {
  const host = promotion?.id ?? 'dashboard';
  await spend(TO_ONE_ADDRESS, `${host}:${email}`);
  await spend(FROM_ONE_NETWORK, `${host}:${ip}`);
}

/** Null for staff. */
export async function promotionOf(user: UserRecord): Promise<PromotionRecord | null> {
  return user.promotion_id ? promotionById(user.promotion_id) : null;
}

export const siteOrigin = (promotion: PromotionRecord | null): string =>
  promotion ? promotionOrigin(promotion) : dashboardOrigin();

export async function mailAccount(user: UserRecord, content: MailContent): Promise<void> {
  const promotion = await promotionOf(user);
  await queueMail({ kind: 'account', promotion, to: user.email, userId: user.id, content });
}
