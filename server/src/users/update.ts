import { eq } from 'drizzle-orm';
import { db, onlyRow, transaction } from '../platform/database/database';
import { errorCode, invalid } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import { profileChanged } from '../profiles/events';
import { promotionById } from '../promotions/queries';
import { EMAIL_TAKEN } from './create';
import { type UserRecord, users } from './tables';

export type UserUpdate = Partial<Omit<UserRecord, 'id' | 'promotion_id'>>;

const UNIQUE_VIOLATION = '23505';

const SEEN_BY_OTHERS = [
  'first_name',
  'last_name',
  'location_id',
  'opted_in_individual_leaderboard',
  'opted_in_friends_leaderboard',
] as const;

/** The user as they are now, held until the transaction ends. */
export async function lockUser(id: number): Promise<UserRecord> {
  return onlyRow(await db().select().from(users).where(eq(users.id, id)).for('no key update'));
}

async function write(id: number, changes: UserUpdate): Promise<UserRecord> {
  try {
    return onlyRow(await db().update(users).set(changes).where(eq(users.id, id)).returning());
  } catch (error) {
    throw errorCode(error) === UNIQUE_VIOLATION ? invalid(EMAIL_TAKEN, 'email') : error;
  }
}

/** Saves changes that the caller has checked, and tells other domains and the user's open tabs. */
export function updateUser(id: number, changes: UserUpdate): Promise<UserRecord> {
  return transaction(async () => {
    const before = await lockUser(id);
    if (Object.values(changes).every((value) => value === undefined)) return before;
    const after = await write(id, changes);
    if (after.promotion_id && SEEN_BY_OTHERS.some((column) => before[column] !== after[column])) {
      const promotion = await promotionById(after.promotion_id);
      await profileChanged.emit({ promotion, before, after });
    }
    push(rooms.user(id), 'session.changed', {});
    return after;
  });
}
