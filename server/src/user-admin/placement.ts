import {
  hasRole,
  LOCAL_COORDINATOR_ROLES,
  PARTICIPANT_ROLES,
  type Role,
  STAFF_ROLES,
} from '@brushwork/contracts/roles';
import { and, eq, inArray } from 'drizzle-orm';
import { locationTree, pathTo } from '../locations/tree';
import { db } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { promotions, resellers } from '../promotions/tables';
import { superCoordinatorPromotions as assignments, type UserRecord } from '../users/tables';

/** A role, and the part of the site that it is held in. */
export type Placement = Pick<UserRecord, 'role' | 'promotion_id' | 'location_id' | 'reseller_id'>;

async function checkLocation(role: Role, promotionId: number, id: number | null): Promise<void> {
  if (id && pathTo(await locationTree(promotionId), id).length === 0) {
    throw invalid('That location is not part of this program.', 'location_id');
  }
  if (!id && hasRole(role, LOCAL_COORDINATOR_ROLES)) {
    throw invalid(`A ${role} needs a location.`, 'location_id');
  }
}

/** Refuses what does not fit the role, and drops what the role has no use for. */
export async function checkedPlacement(
  wanted: Placement,
): Promise<Omit<Placement, 'promotion_id'>> {
  const { role, promotion_id, location_id, reseller_id } = wanted;
  if (!hasRole(role, promotion_id ? PARTICIPANT_ROLES : STAFF_ROLES)) {
    throw invalid('Staff and participants have separate accounts. Add one for that role.', 'role');
  }
  if (promotion_id) {
    await checkLocation(role, promotion_id, location_id);
    return { role, location_id, reseller_id: null };
  }
  if (role !== 'Reseller') return { role, location_id: null, reseller_id: null };
  if (!reseller_id || (await db().$count(resellers, eq(resellers.id, reseller_id))) === 0) {
    throw invalid('Choose a reseller.', 'reseller_id');
  }
  return { role, location_id: null, reseller_id };
}

/** Replaces a Super Coordinator's promotions. Any other role is left with none. */
export async function assignPromotions({ id, role }: UserRecord, given: number[]): Promise<void> {
  await db().delete(assignments).where(eq(assignments.user_id, id));
  const ids = [...new Set(given)];
  if (role !== 'Super Coordinator' || ids.length === 0) return;
  const areReal = and(inArray(promotions.id, ids), eq(promotions.is_default, false));
  if ((await db().$count(promotions, areReal)) < ids.length) {
    throw invalid('One of those promotions could not be found.', 'super_coordinator_promotions');
  }
  await db()
    .insert(assignments)
    .values(ids.map((promotion_id) => ({ user_id: id, promotion_id })));
}
