import { and, eq, lte, sql } from 'drizzle-orm';
import { restoredScope } from '../dashboard/scope';
import { queueMail } from '../mail/queue';
import { now } from '../platform/clock';
import { db, transaction } from '../platform/database/database';
import { enqueue, type Job } from '../platform/jobs';
import type { PromotionRecord } from '../promotions/queries';
import { mailMember } from '../subscriptions/mail-member';
import { type Recipient, recipientsAfter } from './audience';
import { compose } from './compose';
import { type MailingRecord, mailings } from './tables';

const BATCH = 200;

async function mailOne(
  mailing: MailingRecord,
  promotion: PromotionRecord,
  recipient: Recipient,
): Promise<void> {
  const { user, email } = recipient;
  const content = compose(mailing, { user: user ?? recipient, promotion });
  if (user) {
    await mailMember({ user, promotion }, 'announcements', content);
    return;
  }
  const footnote = `${promotion.organization.name} sent you this about ${promotion.program_name}.`;
  await queueMail({ kind: 'bulk', promotion, to: email, content: { ...content, footnote } });
}

/** A batch's messages, the place reached and the next batch are saved together, so none is doubled. */
export const mailingJob: Job<{ id: number }> = {
  name: 'mailing',
  retries: 20,
  retryDelaySeconds: 5,
  expireSeconds: 120,

  run: ({ id }) =>
    transaction(async () => {
      const isSending = and(eq(mailings.id, id), eq(mailings.status, 'sending'));
      const [mailing] = await db().select().from(mailings).where(isSending).for('update');
      if (!mailing) return;
      const scope = await restoredScope(mailing);
      const batch = await recipientsAfter(scope, mailing, mailing.sent_up_to, BATCH);
      for (const recipient of batch) await mailOne(mailing, scope.promotion, recipient);

      const last = batch.length === BATCH ? batch.at(-1) : undefined;
      await db()
        .update(mailings)
        .set({
          sent_count: sql`${mailings.sent_count} + ${batch.length}`,
          sent_up_to: last?.email ?? '',
          status: last ? 'sending' : 'sent',
        })
        .where(isSending);
      if (last) await enqueue(mailingJob, { id });
    }),
};

export function startDueMailings(promotion: PromotionRecord): Promise<void> {
  return transaction(async () => {
    const due = await db()
      .update(mailings)
      .set({ status: 'sending' })
      .where(
        and(
          eq(mailings.promotion_id, promotion.id),
          eq(mailings.status, 'queued'),
          lte(mailings.send_at, now()),
        ),
      )
      .returning({ id: mailings.id });
    for (const { id } of due) await enqueue(mailingJob, { id });
  });
}
