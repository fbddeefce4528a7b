import { inArray, type SQL } from 'drizzle-orm';
import { requireFlag } from '../http/access';
import { idsWithin, locationTree, topLevelOf } from '../locations/tree';
import { db } from '../platform/database/database';
import type { Member } from '../users/member';
import { users } from '../users/tables';
import { works } from './tables';

/** Works by anyone in the viewer's top-level location. None, for a viewer who has no location. */
export async function isFromMyLocation({ user, promotion }: Member): Promise<SQL> {
  requireFlag(promotion, 'is_location_displayed');
  const tree = await locationTree(promotion.id);
  const ids = idsWithin(tree, topLevelOf(tree, user.location_id)?.id ?? null);
  const neighbours = db()
    .select({ id: users.id })
    .from(users)
    .where(inArray(users.location_id, ids));
  return inArray(works.user_id, neighbours);
}
