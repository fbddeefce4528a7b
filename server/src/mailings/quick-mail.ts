import type { MailingDraft, MailingRoutes } from '@brushwork/contracts/api/mailings';
import type { BodyOf } from '@brushwork/contracts/route';
import { escapeHtml } from '../content/html';
import { fullName } from '../users/present';
import type { UserRecord } from '../users/tables';

type QuickMail = BodyOf<MailingRoutes['POST /api/send_mail']>;

/** A few plain words to a participant or a team are a one-time email like any other. */
export function asDraft(sender: UserRecord, mail: QuickMail): MailingDraft {
  const one = mail.recipient_id === 'all' ? undefined : mail.recipient_id;
  const paragraphs = mail.message.split(/\n\s*\n/).map(escapeHtml);
  return {
    subject: mail.subject || `A message from ${fullName(sender)}`,
    body: paragraphs.map((words) => `<p>${words.replaceAll('\n', '<br>')}</p>`).join(''),
    delivery_method: 'participants',
    recipients: '',
    filters: {
      location: mail.location ?? mail.top_level_location,
      ...(mail.email_type === 'team' ? { team: one ?? 'any' } : { user_id: one }),
    },
    send_at: null,
  };
}
