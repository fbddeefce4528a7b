import { PREFERENCE_FLAGS, type UserFlags } from '@brushwork/contracts/flags';
import { now } from '../platform/clock';
import { createUser } from '../users/create';
import { hashPassword } from '../users/passwords';
import type { UserRecord, users } from '../users/tables';

export const DEMO_PASSWORD = 'Brushwork-1';
export const DEMO_PILOT_PASSWORD = 'early-bird';

/** Someone who has been through onboarding and has seen every hint. */
export const OLD_HAND: Partial<UserFlags> = Object.fromEntries(
  ['has_seen_tutorial', ...PREFERENCE_FLAGS]
    .filter((flag) => flag.startsWith('has_'))
    .map((flag) => [flag, true]),
);

// The password is public, so one hash can serve every demo account.
let passwordHash: Promise<string> | undefined;

export const demoEmail = (name: string): string => `${name}@example.com`;

export async function createDemoAccount(
  name: string,
  values: Omit<typeof users.$inferInsert, 'email' | 'password_hash'>,
): Promise<UserRecord> {
  passwordHash ??= hashPassword(DEMO_PASSWORD);
  return createUser({
    email_verified_at: now(),
    ...values,
    email: demoEmail(name),
    password_hash: await passwordHash,
  });
}
