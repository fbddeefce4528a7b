import { eq } from 'drizzle-orm';
import { createTransport } from 'nodemailer';
import { now } from '../platform/clock';
import { config } from '../platform/config';
import { db } from '../platform/database/database';
import type { Job } from '../platform/jobs';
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

/**
 * A 5xx for the recipient or the message is final. Anything else may be mended by waiting, even a
 * refused sender: that is a fault in the site's settings, and would otherwise cost every message.
 */
function isRejection(error: unknown): boolean {
  if (!(error instanceof Error && 'responseCode' in error && 'command' in error)) return false;
  return (
    Number(error.responseCode) >= 500 && (error.command === 'RCPT TO' || error.command === 'DATA')
  );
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
      const isFinal = isLast || isRejection(error);
      await record({ status: isFinal ? 'failed' : 'queued', last_error: String(error) });
      if (isFinal) return;
      throw error;
    }
    await record({ status: 'sent', sent_at: now(), last_error: null });
  },
};
