import { eq } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { type UserRecord, users } from './tables';

export async function findUser(id: number): Promise<UserRecord | undefined> {
  const [user] = await db().select().from(users).where(eq(users.id, id));
  return user;
}

export async function userById(id: number): Promise<UserRecord> {
  const user = await findUser(id);
  if (!user) throw notFound('User');
  return user;
}
