import type { RosterPrefill } from '@brushwork/contracts/api/eligibilities';
import { type RateLimit, spend } from '../platform/rate-limit';
import { unclaimedRecord } from './claims';
import type { EligibilityRecord } from './tables';

const message = 'There have been too many tries from your network.';
/** Roomy, because a whole office may register from one address on the first morning. */
const CHECKS: RateLimit = { name: 'identifier-check', max: 5_000, windowMinutes: 60, message };
const MISSES: RateLimit = { name: 'identifier-miss', max: 100, windowMinutes: 15, message };

/** `unclaimedRecord` for someone who may be guessing. Call it outside a transaction. */
export async function checkForVisitor(
  promotionId: number,
  identifier: string,
  ip: string,
): Promise<EligibilityRecord> {
  const network = `${promotionId}:${ip}`;
  await spend(CHECKS, network);
  // Counted as a miss until it proves right, so that guesses sent together are all counted.
  await spend(MISSES, network);
  const record = await unclaimedRecord(promotionId, identifier);
  await spend(MISSES, network, -1);
  return record;
}

/** Identifiers are easily guessed, so one alone reveals nothing about its owner. */
export function prefillFrom(record: EligibilityRecord, email = ''): RosterPrefill | null {
  return record.email === email.trim().toLowerCase() ? record : null;
}
