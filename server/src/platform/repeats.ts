import { transaction } from './database/database';
import { Refusal } from './errors';
import { type RateLimit, spend } from './rate-limit';

const FIRST_TIME: RateLimit = { name: 'repeat', max: 1, windowMinutes: 60, message: 'A repeat.' };

/**
 * Does work unless the same was done in the past hour. It suits a write with no key of its own,
 * such as a message, whose sender may try again after a lost answer. Work that fails is forgotten.
 */
export function unlessRepeated(identity: unknown, work: () => Promise<void>): Promise<void> {
  return transaction(async () => {
    try {
      await spend(FIRST_TIME, JSON.stringify(identity));
    } catch (error) {
      if (error instanceof Refusal) return;
      throw error;
    }
    await work();
  });
}
