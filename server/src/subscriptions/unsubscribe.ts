import type { UnsubscribeLink } from '@brushwork/contracts/api/subscriptions';
import { and, eq } from 'drizzle-orm';
import { queueMail } from '../mail/queue';
import { db } from '../platform/database/database';
import { type RateLimit, spend } from '../platform/rate-limit';
import type { PromotionRecord } from '../promotions/queries';
import { normaliseEmail } from '../users/create';
import { users } from '../users/tables';
import { readUnsubscribeToken, unsubscribeLinks } from './links';
import { saveSubscription, subscriptionOf } from './preferences';

const LINKS_PER_ADDRESS: RateLimit = {
  name: 'unsubscribe links',
  max: 3,
  windowMinutes: 24 * 60,
  message: 'A link has been asked for several times already. Look in your junk folder too.',
};

export async function describeLink(token: string): Promise<UnsubscribeLink> {
  const { user, topic } = await readUnsubscribeToken(token);
  return { email: user.email, topic, subscription: await subscriptionOf(user.id) };
}

/** A link can only ever switch mail off, so one that is forwarded can do little harm. */
export async function unsubscribe(token: string, scope: 'topic' | 'all'): Promise<UnsubscribeLink> {
  const { user, topic } = await readUnsubscribeToken(token);
  const isAll = scope === 'all' || topic === 'announcements';
  const change = isAll ? { email_unsubscribe_all: true } : { [topic]: false };
  return { email: user.email, topic, subscription: await saveSubscription(user.id, change) };
}

/** Known and unknown addresses are counted and answered alike. */
export async function mailUnsubscribeLink(
  promotion: PromotionRecord,
  address: string,
): Promise<void> {
  const email = normaliseEmail(address);
  await spend(LINKS_PER_ADDRESS, `${promotion.id}:${email}`);
  const [user] = await db()
    .select()
    .from(users)
    .where(and(eq(users.email, email), eq(users.promotion_id, promotion.id)));
  if (!user) return;

  const { page } = unsubscribeLinks({ user, promotion }, 'announcements');
  await queueMail({
    kind: 'account',
    promotion,
    to: email,
    userId: user.id,
    content: {
      subject: `Unsubscribe from ${promotion.program_name} e-mails`,
      heading: 'Here is your link',
      paragraphs: [`Follow it to stop e-mails from ${promotion.program_name} to this address.`],
      action: { label: 'Unsubscribe', url: page },
      footnote: 'If you did not ask for this, ignore it and nothing will change.',
    },
  });
}
