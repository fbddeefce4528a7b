import { and, inArray, lt } from 'drizzle-orm';
import { now } from '../platform/clock';
import { config } from '../platform/config';
import { db } from '../platform/database/database';
import { mailMessages } from './tables';

const KEPT_MS = 30 * 86_400_000;
const ROWS_PER_SWEEP = 1000;

/** A large program adds tens of thousands of messages a day. Looking only at the oldest is cheap. */
export async function pruneMail(): Promise<void> {
  // The demo's promotions have clocks of their own, so a message's date says nothing of its age.
  if (config().demo) return;
  const { id, created_at } = mailMessages;
  const oldest = db().select({ id }).from(mailMessages).orderBy(id).limit(ROWS_PER_SWEEP);
  await db()
    .delete(mailMessages)
    .where(and(inArray(id, oldest), lt(created_at, new Date(now().getTime() - KEPT_MS))));
}
