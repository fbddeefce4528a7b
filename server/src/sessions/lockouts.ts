import { eq, sql } from 'drizzle-orm';
import { now } from '../platform/clock';
import { db } from '../platform/database/database';
import { Refusal } from '../platform/errors';
import { promotionOf } from '../users/account-mail';
import { type UserRecord, users } from '../users/tables';

const FAILURES_TO_LOCK = 5;
const LOCK_MINUTES = 15;

export const UNLOCKED = { failed_sign_ins: 0, locked_until: null };

export const lockedOut = (): Refusal =>
  new Refusal(
    423,
    `This account is locked for ${LOCK_MINUTES} minutes after ${FAILURES_TO_LOCK} failed attempts. Try again later, or reset your password to get in now.`,
  );

export function isLocked({ locked_until }: Pick<UserRecord, 'locked_until'>): boolean {
  return locked_until !== null && locked_until > now();
}

/** Counts a wrong password, and returns whether it locked the account. Staff can't opt out. */
export async function countFailure(user: UserRecord): Promise<boolean> {
  if ((await promotionOf(user))?.organization.enable_account_lockouts === false) return false;
  const [counted] = await db()
    .update(users)
    .set({ failed_sign_ins: sql`${users.failed_sign_ins} + 1` })
    .where(eq(users.id, user.id))
    .returning({ failures: users.failed_sign_ins });
  if (!counted || counted.failures < FAILURES_TO_LOCK) return false;
  const locked_until = new Date(now().getTime() + LOCK_MINUTES * 60_000);
  await db().update(users).set({ failed_sign_ins: 0, locked_until }).where(eq(users.id, user.id));
  return true;
}
