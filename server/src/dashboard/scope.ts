import { inArray, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { isColleagueIn } from '../blocks/colleagues';
import { idsWithin, locationTree } from '../locations/tree';
import { remitOf } from '../moderation/remit';
import { forbidden, invalid } from '../platform/errors';
import { type PromotionRecord, promotionById } from '../promotions/queries';
import { type UserRecord, users } from '../users/tables';

/** The people whom a dashboard call is about. */
export interface Scope {
  promotion: PromotionRecord;
  /** Null is the whole promotion, including people who have no location. */
  locationIds: readonly number[] | null;
}

interface StoredScope {
  promotion_id: number;
  location_ids: number[] | null;
}

export interface ChosenPlace {
  top_level_location?: number;
  location?: number;
}

/** What a caller who reaches the promotion may see of it, narrowed to the place that they chose. */
export async function scopeOf(
  user: UserRecord,
  promotionId: number,
  { top_level_location, location }: ChosenPlace = {},
): Promise<Scope> {
  const promotion = await promotionById(promotionId);
  const remit = user.role === 'Reseller' ? 'everybody' : await remitOf({ user, promotion });
  const chosen = location ?? top_level_location;
  if (chosen === undefined) return { promotion, locationIds: remit === 'everybody' ? null : remit };

  const within = idsWithin(await locationTree(promotionId), chosen);
  if (within.length === 0) throw invalid('That location is not part of this program.', 'location');
  const locationIds = within.filter((id) => remit === 'everybody' || remit.includes(id));
  if (locationIds.length === 0) throw forbidden('That location is outside your area.');
  return { promotion, locationIds };
}

/** For a column that keeps a scope, so that work done later is about the same places. */
export function storedScope({ promotion, locationIds }: Scope): StoredScope {
  return { promotion_id: promotion.id, location_ids: locationIds && [...locationIds] };
}

export async function restoredScope({ promotion_id, location_ids }: StoredScope): Promise<Scope> {
  return { promotion: await promotionById(promotion_id), locationIds: location_ids };
}

/** Holds for rows whose location, in the column given, is in the scope. */
export function isLocatedIn({ locationIds }: Scope, locationId: AnyPgColumn): SQL {
  return locationIds ? inArray(locationId, [...locationIds]) : sql`true`;
}

/** Holds for the rows of `users` in the scope. Nobody counts until they have been let in. */
export function isInScope(scope: Scope): SQL {
  return sql`${isColleagueIn(scope.promotion.id)} and ${isLocatedIn(scope, users.location_id)}`;
}
