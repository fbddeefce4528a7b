import { and, eq, isNull, ne, or } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { Refusal } from '../platform/errors';
import type { PromotionRecord } from '../promotions/queries';
import { mayUsePassword, signOnFor } from '../sso/policy';
import { promotionOf } from '../users/account-mail';
import { normaliseEmail } from '../users/create';
import { passwordMatches } from '../users/passwords';
import { type UserRecord, users } from '../users/tables';
import { forgiveAttempts, noteFailedAttempt, spendAttempt } from './attempts';
import { countFailure, isLocked, lockedOut } from './lockouts';
import { belongsOnHost } from './sessions';

const MAX_ACCOUNTS_PER_ADDRESS = 20;

export interface Credentials {
  email: string;
  password: string;
  /** Which of the address's accounts is meant. */
  account_id?: number;
}

/** Those that a password may open. An address may have one in each promotion, and one as staff. */
export async function accountsOnHost(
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
  for (const user of candidates) {
    const isOpen =
      (await belongsOnHost(user, promotion)) && (await mayUsePassword(user, promotion));
    if (isOpen) accounts.push(user);
  }
  return accounts;
}

/** Tells one of a person's accounts from the others. */
export async function accountName(user: UserRecord): Promise<string> {
  const promotion = await promotionOf(user);
  const role = user.role === 'User' ? 'Participant' : user.role;
  return promotion ? `${promotion.name} (${role})` : role;
}

/** Finds the accounts that an address and password open on a host, or refuses. */
export async function authenticate(
  { password, account_id, ...given }: Credentials,
  promotion: PromotionRecord | null,
  ip: string,
): Promise<[UserRecord, ...UserRecord[]]> {
  const email = normaliseEmail(given.email);
  const hostId = promotion?.id ?? null;
  await spendAttempt(email, hostId);

  const accounts = (await accountsOnHost(email, promotion)).filter(
    ({ id }) => id === (account_id ?? id),
  );
  const unlocked = accounts.filter((user) => !isLocked(user));
  const opened: UserRecord[] = [];
  for (const user of unlocked) {
    if (await passwordMatches(password, user.password_hash)) opened.push(user);
  }
  const [first, ...others] = opened;
  if (first) {
    await forgiveAttempts(email, [hostId]);
    return [first, ...others];
  }

  if (accounts.length === 0) await passwordMatches(password, null);
  await noteFailedAttempt(email, hostId, ip);
  let isAnyLocked = unlocked.length < accounts.length;
  for (const user of unlocked) if (await countFailure(user)) isAnyLocked = true;
  if (isAnyLocked) throw lockedOut();
  // The same words for every address, so that they don't show which are Masters'.
  const hint = (await signOnFor(promotion)) ? ' Here, only Masters log in with a password.' : '';
  throw new Refusal(401, `Email or password is incorrect.${hint}`);
}
