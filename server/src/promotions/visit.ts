import type { Visitor } from '../http/visitor';
import type { Member } from '../users/member';
import { isClosedTo } from './clock';
import { findPromotion } from './queries';
import { reaches } from './reach';

/**
 * For calls that serve both kinds of host: the visitor in an open promotion, which must be the
 * host's or, on the dashboard host, one that they work with.
 */
export async function visitTo(visitor: Visitor, id: number): Promise<Member | undefined> {
  const { user } = visitor;
  const promotion = visitor.promotion ?? (await findPromotion(id));
  if (!user || promotion?.id !== id || promotion.is_default || isClosedTo(user, promotion)) {
    return undefined;
  }
  return visitor.promotion || (await reaches(user, promotion)) ? { user, promotion } : undefined;
}
