import { and, eq, type SQL } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { type UserRecord, users } from '../users/tables';

/** A condition on `users`: the people of a promotion whom others there can find and write to. */
export function isColleagueIn(promotionId: number): SQL | undefined {
  return and(eq(users.promotion_id, promotionId), eq(users.awaits_verification, false));
}

export async function findColleague(
  promotionId: number,
  who: number | { email: string },
): Promise<UserRecord | undefined> {
  const isThem = typeof who === 'number' ? eq(users.id, who) : eq(users.email, who.email);
  return (
    await db()
      .select()
      .from(users)
      .where(and(isColleagueIn(promotionId), isThem))
  )[0];
}
