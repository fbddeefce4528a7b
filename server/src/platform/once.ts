import { db, transaction } from './database/database';
import { claims } from './tables';

/**
 * Does a named piece of work once ever, across restarts and nodes. The claim and the work share a
 * transaction, so work that fails or is interrupted stays unclaimed. Returns whether it ran.
 */
export function once(name: string, work: () => Promise<unknown>): Promise<boolean> {
  return transaction(async () => {
    const claimed = await db().insert(claims).values({ name }).onConflictDoNothing().returning();
    if (claimed.length === 0) return false;
    await work();
    return true;
  });
}
