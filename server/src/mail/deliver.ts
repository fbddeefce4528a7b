import { eq } from 'drizzle-orm';
import { createTransport } from 'nodemailer';
import { now } from '../platform/clock';
import { config } from '../platform/config';
import { db } from '../platform/database/database';
import type { Job } from '../platform/jobs';
import { log } from '../platform/log';
import { failureOf } from './failure';
import { type MailRecord, mailMessages } from './tables';

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

async function send(message: MailRecord, smtpUrl: string): Promise<void> {
  await createTransport({ url: smtpUrl, ...TIMEOUTS }).sendMail({
    from: config().mailFrom,
    // Given as objects, so that an address is never read as a list of addresses.
    to: { name: '', address: message.to },
    replyTo: message.reply_to ? { name: '', address: message.reply_to } : undefined,
    subject: message.subject,
    text: message.text,
    html: message.html,
    headers: message.headers,
  });
}

export const deliverJob: Job<{ id: number }> = {
  name: 'mail',
  // Twelve doubling waits from ten seconds span between half a day and a day.
  retries: 12,
  retryDelaySeconds: 10,
  expireSeconds: 120,

  async run({ id }, { isLast }) {
    const thisMessage = eq(mailMessages.id, id);
    const [message] = await db().select().from(mailMessages).where(thisMessage);
    if (message?.status !== 'queued') return;
    const record = async (outcome: Partial<MailRecord>): Promise<void> => {
      await db().update(mailMessages).set(outcome).where(thisMessage);
    };

    const { smtpUrl } = config();
    if (!smtpUrl) return record({ status: 'outbox' });
    try {
      await send(message, smtpUrl);
    } catch (error) {
      log.warn({ err: error, mail_id: id }, 'Mail was not delivered');
      const { isRejection, reason } = failureOf(error);
      const isFinal = isLast || isRejection;
      await record({ status: isFinal ? 'failed' : 'queued', last_error: reason });
      if (isFinal) return;
      throw error;
    }
    await record({ status: 'sent', sent_at: now(), last_error: null });
  },
};
