import { and, eq, isNull, ne, or } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { Refusal } from '../platform/errors';
import { forgive, type RateLimit, spend } from '../platform/rate-limit';
import type { PromotionRecord } from '../promotions/queries';
import { normaliseEmail } from '../users/create';
import { passwordMatches } from '../users/passwords';
import { type UserRecord, users } from '../users/tables';
import { belongsOnHost } from './sessions';

/** Counted by address, not by network, so that one person can't shut out their whole office. */
const SIGN_IN_ATTEMPTS: RateLimit = {
  name: 'sign-in',
  max: 20,
  windowMinutes: 15,
  message: 'Too many sign-in attempts.',
};

const MAX_ACCOUNTS_PER_ADDRESS = 20;

/** One address may have an account in several promotions, and a staff account besides. */
async function accountsOnHost(
  email: string,
  promotion: PromotionRecord | null,
): Promise<UserRecord[]> {
  const onHost = promotion
    ? or(eq(users.promotion_id, promotion.id), isNull(users.promotion_id))
    : ne(users.role, 'User');
  const candidates = await db()
    .select()
    .from(users)
    .where(and(eq(users.email, email), onHost))
    .orderBy(users.promotion_id)
    .limit(MAX_ACCOUNTS_PER_ADDRESS);

  const accounts: UserRecord[] = [];
  for (const user of candidates) if (await belongsOnHost(user, promotion)) accounts.push(user);
  return accounts;
}

/** Finds the account that an address and password open on a host. */
export async function authenticate(
  credentials: { email: string; password: string },
  promotion: PromotionRecord | null,
): Promise<UserRecord> {
  const email = normaliseEmail(credentials.email);
  const attempter = `${promotion?.id ?? 'dashboard'}:${email}`;
  await spend(SIGN_IN_ATTEMPTS, attempter);

  const accounts = await accountsOnHost(email, promotion);
  for (const user of accounts) {
    if (await passwordMatches(credentials.password, user.password_hash)) {
      await forgive(SIGN_IN_ATTEMPTS, attempter);
      return user;
    }
  }
  if (accounts.length === 0) await passwordMatches(credentials.password, null);
  throw new Refusal(401, 'Email or password is incorrect.');
}
