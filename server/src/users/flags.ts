import type { UserFlags } from '@brushwork/contracts/flags';
import { eq, sql } from 'drizzle-orm';
import { db, onlyRow } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { type UserRecord, users } from './tables';

/** Merges in the database, so that two tabs setting different flags both count. */
export async function setUserFlags(userId: number, flags: Partial<UserFlags>): Promise<UserRecord> {
  const user = onlyRow(
    await db()
      .update(users)
      .set({ flags: sql`${users.flags} || ${JSON.stringify(flags)}::text::jsonb` })
      .where(eq(users.id, userId))
      .returning(),
  );
  push(rooms.user(userId), 'session.changed', {});
  return user;
}
