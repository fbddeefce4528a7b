import type { MailTemplate } from '@brushwork/contracts/mailings';
import { contentIn } from '../content/content';
import { sanitise } from '../content/html';
import { fillHtml, fillText, type Reader } from '../content/keywords';
import type { MailContent } from './layout';

/** A message as an editor wrote it, with its keywords still in it. */
export interface Wording {
  subject: string;
  /** HTML. */
  body: string;
}

export type WordedMail = Pick<MailContent, 'subject' | 'heading' | 'html'>;

export function wordedFor(addressee: Reader, { subject, body }: Wording): WordedMail {
  const heading = fillText(subject, addressee);
  return { subject: heading, heading, html: sanitise(fillHtml(body, addressee)) };
}

export async function templateOf(promotionId: number, key: MailTemplate): Promise<Wording> {
  const item = (await contentIn(promotionId, 'emails')).find((one) => one.key === key);
  return { subject: item?.title || '{{program_name}}', body: item?.content ?? '' };
}

/** The editable part of one of the program's own messages. */
export async function fromTemplate(key: MailTemplate, addressee: Reader): Promise<WordedMail> {
  return wordedFor(addressee, await templateOf(addressee.promotion.id, key));
}
