import { and, eq, ne } from 'drizzle-orm';
import { lockForEditing } from '../editing/revisions';
import { db } from '../platform/database/database';
import { conflict } from '../platform/errors';
import { type UserRecord, users } from '../users/tables';

/** Call it before someone stops being a Master. The lock keeps two from removing each other. */
export async function requireAnotherMaster({ id, role }: UserRecord): Promise<void> {
  if (role !== 'Master') return;
  await lockForEditing('masters');
  if ((await db().$count(users, and(eq(users.role, 'Master'), ne(users.id, id)))) === 0) {
    throw conflict('This is the last Master. Make someone else a Master first.');
  }
}
