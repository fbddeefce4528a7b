import { hasRole, PARTICIPANT_ROLES } from '@brushwork/contracts/roles';
import type { Visitor } from '../http/visitor';
import { remitOf } from '../moderation/remit';
import { isWallExpert, type Judge } from '../moderation/rights';
import { visitTo } from '../promotions/visit';
import type { Member } from '../users/member';

/** A participant, or one of the staff, at a promotion's wall. */
export interface Reader extends Member {
  remit: Judge['remit'];
}

export async function asReader({ user, promotion }: Member): Promise<Reader> {
  return { user, promotion, remit: await remitOf({ user, promotion }) };
}

/** Undefined if the promotion has no wall, or is not the visitor's to reach. */
export async function readerAt(visitor: Visitor, promotionId: number): Promise<Reader | undefined> {
  const member = await visitTo(visitor, promotionId);
  return member?.promotion.flags.is_wall_enabled ? asReader(member) : undefined;
}

export const takesPart = ({ user }: Member): boolean => hasRole(user.role, PARTICIPANT_ROLES);

/** Whether the wall is for friends only. Experts write for everybody, so they read everybody. */
export function seesFriendsOnly(reader: Reader): boolean {
  const { promotion, user } = reader;
  return promotion.flags.is_wall_friends_only && takesPart(reader) && !isWallExpert(user);
}
