import type { Location } from '@brushwork/contracts/api/locations';
import { fullNameOf, type LocationTree, nameKey, pathTo } from '../../locations/tree';

export type Whereabouts = { id: number | null } | { reason: string };

/** Finds a location by its name, or by a path such as "East > Boston" where names repeat. */
export function locationFinder(tree: LocationTree): (cells: string[]) => Whereabouts {
  const byName = new Map<string, Location[]>();
  for (const location of tree.byId.values()) {
    const key = nameKey(location.name);
    byName.set(key, [...(byName.get(key) ?? []), location]);
  }

  function placesAt(path: string[]): Location[] {
    const above = path.slice(0, -1).map(nameKey);
    return (byName.get(nameKey(path.at(-1) ?? '')) ?? []).filter(({ parent_location_id }) => {
      const ancestors = pathTo(tree, parent_location_id).map(({ name }) => nameKey(name));
      return above.every((name) => ancestors.includes(name));
    });
  }

  function find(cells: string[]): Whereabouts {
    if (cells.length === 0) return { id: null };
    const asWritten = placesAt(cells);
    const [first, second] =
      asWritten.length > 0 ? asWritten : placesAt(cells.flatMap((cell) => cell.split(/[>›/]/)));
    const written = cells.join(' > ');
    if (!first) return { reason: `There is no location "${written}" in this program.` };
    if (!second) return { id: first.id };
    return {
      reason: `Several locations are called "${written}". Write it in full, as in "${fullNameOf(tree, first.id)}".`,
    };
  }

  // A roster names the same few places over and over.
  const known = new Map<string, Whereabouts>();
  return (cells) => {
    const key = cells.join('\n');
    const found = known.get(key) ?? find(cells.filter(Boolean));
    if ('id' in found) known.set(key, found);
    return found;
  };
}
