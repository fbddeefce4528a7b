import { hasRole, PARTICIPANT_ROLES } from '@brushwork/contracts/roles';
import type { Placeholder } from 'drizzle-orm';
import type { Visitor } from '../http/visitor';
import { remitOf } from '../moderation/remit';
import { isWallExpert, type Judge } from '../moderation/rights';
import { visitTo } from '../promotions/visit';
import type { Member } from '../users/member';

/** A participant, or one of the staff, at a promotion's wall. */
export interface Reader extends Member {
  remit: Judge['remit'];
  /** The wall is for friends only. Experts write for everybody, so they read everybody. */
  isFriendsOnly: boolean;
  /** Set while the reader is given the rows that anybody would get. See `withCommonView`. */
  commonView?: { followeeIds: number[] };
}

/** What a query needs of a reader. In a prepared one, the ids are placeholders. */
export interface Viewpoint extends Pick<Reader, 'remit' | 'isFriendsOnly'> {
  user: { id: number | Placeholder };
  promotion: { id: number | Placeholder };
}

export async function asReader(member: Member): Promise<Reader> {
  const { user, promotion } = member;
  const isFriendsOnly =
    promotion.flags.is_wall_friends_only && takesPart(member) && !isWallExpert(user);
  return { user, promotion, remit: await remitOf(member), isFriendsOnly };
}

/** Undefined if the promotion has no wall, or is not the visitor's to reach. */
export async function readerAt(visitor: Visitor, promotionId: number): Promise<Reader | undefined> {
  const member = await visitTo(visitor, promotionId);
  return member?.promotion.flags.is_wall_enabled ? asReader(member) : undefined;
}

export const takesPart = ({ user }: Member): boolean => hasRole(user.role, PARTICIPANT_ROLES);

/** Moderates nothing, on a wall that is open to all. */
export const isOrdinary = ({ remit, isFriendsOnly }: Reader): boolean =>
  !isFriendsOnly && remit !== 'everybody' && remit.length === 0;
