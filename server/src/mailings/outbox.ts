import type { MailingRoutes, OutboxEntry, RenderedMail } from '@brushwork/contracts/api/mailings';
import type { QueryOf } from '@brushwork/contracts/route';
import { and, desc, eq, inArray } from 'drizzle-orm';
import type { PageWindow } from '../http/paging';
import { deliverJob } from '../mail/deliver';
import { mailMessages } from '../mail/tables';
import { db } from '../platform/database/database';
import { hasEveryWord } from '../platform/database/text-search';
import { conflict, notFound } from '../platform/errors';
import { enqueue } from '../platform/jobs';
import { promotions } from '../promotions/tables';

const { id, to, subject, status, last_error, created_at } = mailMessages;

export async function listOutbox(
  wanted: QueryOf<MailingRoutes['GET /api/outbox']>,
  { limit, offset }: PageWindow,
): Promise<{ rows: OutboxEntry[]; total: number }> {
  const isListed = and(
    hasEveryWord(to, wanted.search ?? ''),
    wanted.status && eq(status, wanted.status),
    wanted.ids ? inArray(id, wanted.ids.split(',').map(Number)) : undefined,
  );
  const rows = await db()
    .select({ id, to, subject, status, last_error, created_at, promotion: promotions.name })
    .from(mailMessages)
    .leftJoin(promotions, eq(promotions.id, mailMessages.promotion_id))
    .where(isListed)
    .orderBy(desc(id))
    .limit(limit)
    .offset(offset);
  return {
    rows: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
    total: await db().$count(mailMessages, isListed),
  };
}

/** Mail holds sign-in links, so it can be read only where there is no other way to deliver it. */
export async function readUndelivered(messageId: number): Promise<RenderedMail> {
  const [message] = await db()
    .select()
    .from(mailMessages)
    .where(and(eq(id, messageId), eq(status, 'outbox')));
  if (!message) throw notFound('Message');
  return message;
}

export async function retryFailed(messageId: number): Promise<void> {
  const queued = await db()
    .update(mailMessages)
    .set({ status: 'queued' })
    .where(and(eq(id, messageId), eq(status, 'failed')))
    .returning({ id });
  if (queued.length === 0) throw conflict('Only a message that has failed can be tried again.');
  await enqueue(deliverJob, { id: messageId });
}
