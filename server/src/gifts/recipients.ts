import { and, ne, or, type SQL, sql } from 'drizzle-orm';
import { notBlockedWith } from '../blocks/blocks';
import { isColleagueIn } from '../blocks/colleagues';
import { isFriendOf } from '../friends/friends';
import { db } from '../platform/database/database';
import { isTeammateOf } from '../teams/membership';
import { type Member, todayFor } from '../users/member';
import { users } from '../users/tables';

/** Gifts close with logging, so that nobody can swing the final standings with them. */
export function areGiftsOpen(member: Member): boolean {
  return todayFor(member) <= member.promotion.logging_ends_on;
}

/** A condition on `users`: those to whom the member can offer a bonus now. */
export function canReceiveFrom(member: Member): SQL | undefined {
  const { user, promotion } = member;
  const isClose = or(
    promotion.flags.is_buddy_feature_displayed ? isFriendOf(user.id, users.id) : undefined,
    promotion.flags.is_teams_enabled ? isTeammateOf(user.id, users.id) : undefined,
  );
  if (!isClose || !areGiftsOpen(member)) return sql`false`;
  return and(
    isClose,
    ne(users.id, user.id),
    isColleagueIn(promotion.id),
    notBlockedWith(user.id, users.id),
  );
}

export async function countRecipients(member: Member): Promise<number> {
  return db().$count(users, canReceiveFrom(member));
}
