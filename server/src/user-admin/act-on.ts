import { noteForAudit } from '../audit/record';
import { conflict } from '../platform/errors';
import { onPromotionClock } from '../promotions/clock';
import { promotionOf } from '../users/account-mail';
import { userById } from '../users/find';
import type { Member } from '../users/member';
import type { UserRecord } from '../users/tables';

/** Loads the person whom a staff call is about, and names them in its audit entry. */
export async function actOn(id: number): Promise<UserRecord> {
  const user = await userById(id);
  noteForAudit({ about_user_id: user.id, promotion_id: user.promotion_id });
  return user;
}

/** The same for what only a participant has. The work runs on their promotion's clock. */
export async function actOnMember<Result>(
  id: number,
  work: (member: Member) => Promise<Result>,
): Promise<Result> {
  const user = await actOn(id);
  const promotion = await promotionOf(user);
  if (!promotion) throw conflict('That is for participants, and this is a staff account.');
  return onPromotionClock(promotion, () => work({ user, promotion }));
}
