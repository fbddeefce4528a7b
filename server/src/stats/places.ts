import type { Location } from '@brushwork/contracts/api/locations';
import type { Scope } from '../dashboard/scope';
import { locationTree } from '../locations/tree';

export interface Top {
  id: number | null;
  name: string | null;
  locations: Location[];
}

/** A scope is always one branch of the location tree, or all of it. */
export async function topOf({ promotion, locationIds }: Scope): Promise<Top> {
  const tree = await locationTree(promotion.id);
  if (!locationIds) return { id: null, name: null, locations: tree.roots };
  // A local coordinator who has no location sees nobody.
  return tree.byId.get(locationIds[0] ?? 0) ?? { id: 0, name: 'No location', locations: [] };
}
