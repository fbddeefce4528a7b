import { requireTimeZone } from '../calendar/zones';
import { db, transaction } from '../platform/database/database';
import { domainEvent } from '../platform/domain-events';
import { invalid } from '../platform/errors';
import { promotionById } from '../promotions/queries';
import type { Member } from './member';
import { type UserRecord, users } from './tables';

/** Someone has joined a promotion. Staff join none. */
export const memberJoined = domainEvent<Member>();

export const EMAIL_TAKEN = 'Email has already been taken.';

export function normaliseEmail(email: string): string {
  return email.trim().toLowerCase();
}

export function createUser(values: typeof users.$inferInsert): Promise<UserRecord> {
  if (values.time_zone) requireTimeZone(values.time_zone);
  return transaction(async () => {
    const [user] = await db()
      .insert(users)
      .values({ ...values, email: normaliseEmail(values.email) })
      .onConflictDoNothing()
      .returning();
    if (!user) throw invalid(EMAIL_TAKEN, 'email');
    if (user.promotion_id) {
      await memberJoined.emit({ user, promotion: await promotionById(user.promotion_id) });
    }
    return user;
  });
}
