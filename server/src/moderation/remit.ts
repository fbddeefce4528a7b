import { hasRole } from '@brushwork/contracts/roles';
import { inArray, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { idsWithin, locationTree, topLevelOf } from '../locations/tree';
import { db } from '../platform/database/database';
import type { Member } from '../users/member';
import { users } from '../users/tables';
import { type Judge, MODERATOR_ROLES } from './rights';

/** For a user who is already known to reach the promotion. */
export async function remitOf({ user, promotion }: Member): Promise<Judge['remit']> {
  if (!hasRole(user.role, MODERATOR_ROLES)) return [];
  const isRegional = user.role === 'Regional Coordinator';
  if (!isRegional && user.role !== 'Location Coordinator') return 'everybody';
  const tree = await locationTree(promotion.id);
  const top = topLevelOf(tree, user.location_id)?.id ?? null;
  return idsWithin(tree, isRegional ? top : user.location_id);
}

/** Holds for the rows whose author, named by the column, is in a remit. */
export function isInRemit(remit: Judge['remit'], authorId: AnyPgColumn): SQL {
  if (remit === 'everybody') return sql`true`;
  if (remit.length === 0) return sql`false`;
  const located = inArray(users.location_id, [...remit]);
  return inArray(authorId, db().select({ id: users.id }).from(users).where(located));
}
