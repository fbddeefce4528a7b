import { lt, sql } from 'drizzle-orm';
import type { Day } from '../calendar/days';
import { db } from '../platform/database/database';
import { reminderClaims } from './tables';

/** True the first time that it is asked for a person and a subject, and never again. */
export async function claimOnce(user_id: number, subject: string, sent_on: Day): Promise<boolean> {
  const claimed = await db()
    .insert(reminderClaims)
    .values({ user_id, subject, sent_on })
    .onConflictDoNothing()
    .returning();
  return claimed.length > 0;
}

/** Those of the people who have not had the subject on this day or a later one. Now they have. */
export async function claimDay(
  userIds: readonly number[],
  subject: string,
  sent_on: Day,
): Promise<Set<number>> {
  const claimed = await db()
    .insert(reminderClaims)
    .values(userIds.map((user_id) => ({ user_id, subject, sent_on })))
    .onConflictDoUpdate({
      target: [reminderClaims.user_id, reminderClaims.subject],
      set: { sent_on: sql`excluded.sent_on` },
      setWhere: lt(reminderClaims.sent_on, sent_on),
    })
    .returning();
  return new Set(claimed.map(({ user_id }) => user_id));
}
