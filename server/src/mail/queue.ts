import { config } from '../platform/config';
import { db, onlyRow, transaction } from '../platform/database/database';
import { enqueue } from '../platform/jobs';
import type { PromotionRecord } from '../promotions/queries';
import { deliverJob } from './deliver';
import { type MailContent, renderMail } from './layout';
import { mailMessages } from './tables';

/** Someone waiting for a reset link goes ahead of ten thousand daily tips. */
const PRIORITIES = { account: 2, personal: 1, bulk: 0 };

export interface OutgoingMail {
  kind: keyof typeof PRIORITIES;
  promotion: PromotionRecord | null;
  to: string;
  /** The user whom it is to or from, if any. */
  userId?: number;
  replyTo?: string;
  headers?: Record<string, string>;
  content: MailContent;
}

/**
 * Queues a message in the caller's transaction, and returns its id. Without `SMTP_URL` it stays in
 * the outbox.
 */
export function queueMail(mail: OutgoingMail): Promise<number> {
  return transaction(async () => {
    const status = config().smtpUrl ? 'queued' : 'outbox';
    const { id } = onlyRow(
      await db()
        .insert(mailMessages)
        .values({
          ...renderMail(mail.content, mail.promotion),
          promotion_id: mail.promotion?.id,
          user_id: mail.userId,
          to: mail.to,
          reply_to: mail.replyTo,
          headers: mail.headers,
          status,
        })
        .returning({ id: mailMessages.id }),
    );
    if (status === 'queued') await enqueue(deliverJob, { id }, PRIORITIES[mail.kind]);
    return id;
  });
}
