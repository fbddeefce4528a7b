import type { Location } from '@brushwork/contracts/api/locations';
import { PATH_SEPARATOR } from '@brushwork/contracts/locations';
import { fold } from '@brushwork/contracts/text-search';
import { eq } from 'drizzle-orm';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { locations } from '../promotions/tables';

export interface LocationTree {
  /** The top-level locations, in sequence, each with those below it. */
  roots: Location[];
  byId: ReadonlyMap<number, Location>;
}

/** Reads the database, for a write that must see the latest. Others call `locationTree`. */
export async function loadLocationTree(promotionId: number): Promise<LocationTree> {
  const rows = await db()
    .select()
    .from(locations)
    .where(eq(locations.promotion_id, promotionId))
    .orderBy(locations.sequence, locations.id);
  const byId = new Map<number, Location>(rows.map((row) => [row.id, { ...row, locations: [] }]));
  const roots: Location[] = [];
  for (const location of byId.values()) {
    (byId.get(location.parent_location_id ?? 0)?.locations ?? roots).push(location);
  }
  return { roots, byId };
}

/** A promotion's locations. Whoever changes them calls `clearCaches`. */
export const locationTree = cached('locations', loadLocationTree);

/** The way down to a location, from its top-level ancestor to itself. Empty if it is unknown. */
export function pathTo(tree: LocationTree, id: number | null): Location[] {
  const location = tree.byId.get(id ?? 0);
  return location ? [...pathTo(tree, location.parent_location_id), location] : [];
}

/** A top-level location is its own. */
export function topLevelOf(tree: LocationTree, id: number | null): Location | undefined {
  return pathTo(tree, id)[0];
}

/** The ids of a location and of all its descendants. Empty if it is unknown. */
export function idsWithin(tree: LocationTree, id: number | null): number[] {
  const location = tree.byId.get(id ?? 0);
  if (!location) return [];
  return [location.id, ...location.locations.flatMap((child) => idsWithin(tree, child.id))];
}

/** As in "East › Boston". Empty if it is unknown. */
export function fullNameOf(tree: LocationTree, id: number | null): string {
  return pathTo(tree, id)
    .map(({ name }) => name)
    .join(PATH_SEPARATOR);
}

/** Two names with the same key are the same place. */
export function nameKey(name: string): string {
  return fold(name.normalize('NFKC'))
    .replace(/[\s.]+/g, ' ')
    .trim();
}
