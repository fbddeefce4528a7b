import { MAILING_LIMITS, type MailTemplate, splitRecipients } from '@brushwork/contracts/mailings';
import { queueMail } from '../mail/queue';
import { fromTemplate } from '../mail/templates';
import { type RateLimit, spend } from '../platform/rate-limit';
import type { Member } from '../users/member';
import { joinLink } from './compose';

const TESTS: RateLimit = {
  name: 'test emails',
  max: MAILING_LIMITS.testsPerHour,
  windowMinutes: 60,
  message: `You can send ${MAILING_LIMITS.testsPerHour} tests an hour.`,
};

/** Returns the messages' ids, by which their delivery can be followed. */
export async function sendTest(
  sender: Member,
  key: MailTemplate,
  recipients: string,
): Promise<number[]> {
  const { user, promotion } = sender;
  await spend(TESTS, user.id);
  const worded = await fromTemplate(key, sender);
  const content = {
    ...worded,
    subject: `[Test] ${worded.subject}`,
    paragraphs: [],
    action: key === 'roster_invitation' ? joinLink(promotion) : undefined,
    footnote: "This is a test. The real message has the reader's own name and links.",
  };
  const ids: number[] = [];
  for (const to of splitRecipients(recipients)) {
    ids.push(await queueMail({ kind: 'personal', promotion, to, userId: user.id, content }));
  }
  return ids;
}
