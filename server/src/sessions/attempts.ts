import { Refusal } from '../platform/errors';
import { forgive, type RateLimit, spend } from '../platform/rate-limit';

/** A promotion's id, or null for the dashboard. */
type HostId = number | null;

/** Counted by address, not by network, so that one person can't shut out their whole office. */
const ATTEMPTS: RateLimit = {
  name: 'sign-in',
  max: 20,
  windowMinutes: 15,
  message: 'Too many sign-in attempts.',
};

const NETWORK_FAILURES: RateLimit = { ...ATTEMPTS, name: 'sign-in-network', max: 200 };

/** What a failure costs on a network that is past its limit: three, and the address must wait. */
const SURCHARGE = 6;

const on = (host: HostId, subject: string): string => `${host ?? 'dashboard'}:${subject}`;

async function isOverLimit(limit: RateLimit, subject: string, uses?: number): Promise<boolean> {
  try {
    await spend(limit, subject, uses);
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

export function spendAttempt(email: string, host: HostId): Promise<void> {
  return spend(ATTEMPTS, on(host, email));
}

/**
 * A network that fails very often is not refused, since it may be an office. Its failures count
 * for more instead, which slows guessing and never stops someone who knows their password.
 */
export async function noteFailedAttempt(email: string, host: HostId, ip: string): Promise<void> {
  if (await isOverLimit(NETWORK_FAILURES, on(host, ip))) {
    await isOverLimit(ATTEMPTS, on(host, email), SURCHARGE);
  }
}

export async function forgiveAttempts(email: string, hosts: readonly HostId[]): Promise<void> {
  for (const host of hosts) await forgive(ATTEMPTS, on(host, email));
}
