import { db } from '../platform/database/database';
import { remoteChanges } from './tables';

export async function recordChange(change: typeof remoteChanges.$inferInsert): Promise<void> {
  await db().insert(remoteChanges).values(change);
}
