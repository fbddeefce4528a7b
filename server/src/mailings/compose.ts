import type { MailingDraft } from '@brushwork/contracts/api/mailings';
import type { Reader } from '../content/keywords';
import type { MailContent, MailLink } from '../mail/layout';
import { wordedFor } from '../mail/templates';
import { promotionOrigin } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';

export function joinLink(promotion: PromotionRecord): MailLink {
  return { label: `Join ${promotion.program_name}`, url: `${promotionOrigin(promotion)}/register` };
}

/** A one-time email for one person. */
export function compose(
  mailing: Pick<MailingDraft, 'subject' | 'body' | 'delivery_method'>,
  addressee: Reader,
): MailContent {
  const { promotion } = addressee;
  const openLink = { label: `Open ${promotion.program_name}`, url: promotionOrigin(promotion) };
  return {
    ...wordedFor(addressee, mailing),
    paragraphs: [],
    action: mailing.delivery_method === 'roster' ? joinLink(promotion) : openLink,
  };
}
