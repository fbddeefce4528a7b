import { type MailTopic, wantsMail } from '@brushwork/contracts/subscriptions';
import type { MailContent } from '../mail/layout';
import { queueMail } from '../mail/queue';
import { promotionOrigin } from '../promotions/hosts';
import type { Member } from '../users/member';
import { unsubscribeLinks } from './links';
import { subscriptionOf } from './preferences';

/** These go to many people at once, so they wait behind mail that one person caused. */
const BULK_TOPICS: readonly MailTopic[] = ['email_daily', 'email_reminders', 'announcements'];

/**
 * Queues mail that a member is free to refuse, in the caller's transaction, with the ways to
 * refuse it. Returns whether they want it. Security mail goes straight to `queueMail`.
 */
export async function mailMember(
  member: Member,
  topic: MailTopic,
  content: MailContent,
): Promise<boolean> {
  const { user, promotion } = member;
  if (user.awaits_verification || !wantsMail(await subscriptionOf(user.id), topic)) return false;

  const { page, oneClick } = unsubscribeLinks(member, topic);
  await queueMail({
    kind: BULK_TOPICS.includes(topic) ? 'bulk' : 'personal',
    promotion,
    to: user.email,
    userId: user.id,
    headers: {
      'List-Unsubscribe': `<${oneClick}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
    content: {
      footnote: `You receive this as a member of ${promotion.program_name} at ${promotion.organization.name}.`,
      ...content,
      footerLinks: [
        ...(content.footerLinks ?? []),
        { label: 'E-mail preferences', url: `${promotionOrigin(promotion)}/settings/email` },
        { label: 'Unsubscribe', url: page },
      ],
    },
  });
  return true;
}
