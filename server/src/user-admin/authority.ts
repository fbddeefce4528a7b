import { DASHBOARD_ROLES, hasRole, type Role } from '@brushwork/contracts/roles';
import { scopeOf } from '../dashboard/scope';
import { reaches } from '../promotions/reach';
import { promotionOf } from '../users/account-mail';
import type { UserRecord } from '../users/tables';

const RANKS: Record<Role, number> = {
  User: 0,
  Poster: 0,
  'Location Coordinator': 1,
  'Regional Coordinator': 2,
  Coordinator: 3,
  'Super Coordinator': 4,
  Reseller: 5,
  Master: 6,
};

const isAbove = (role: Role, other: Role): boolean => RANKS[role] > RANKS[other];

/** Whether one person may look after another's account. Staff accounts are for Masters alone. */
export async function manages(actor: UserRecord, user: UserRecord): Promise<boolean> {
  if (actor.role === 'Master') return true;
  if (!hasRole(actor.role, DASHBOARD_ROLES) || isAbove(user.role, actor.role)) return false;
  const promotion = await promotionOf(user);
  if (!promotion || !(await reaches(actor, promotion))) return false;
  const { locationIds } = await scopeOf(actor, promotion.id);
  return !locationIds || locationIds.some((id) => id === user.location_id);
}
