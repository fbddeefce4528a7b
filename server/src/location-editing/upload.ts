import type { LocationsPreview } from '@brushwork/contracts/api/location-editing';
import type { Location } from '@brushwork/contracts/api/locations';
import { LOCATION_LIMITS } from '@brushwork/contracts/locations';
import { type LocationTree, loadLocationTree, pathTo } from '../locations/tree';
import { db, transaction } from '../platform/database/database';
import { locations } from '../promotions/tables';
import { unreadable } from '../spreadsheets/sheet';
import { lockTree, TOO_MANY } from './edit';
import { type LocationFile, pathKey, pathName } from './read-file';

const EXAMPLES = 12;
const PROBLEMS_IN_REFUSAL = 5;

function byPath(tree: LocationTree): Map<string, Location> {
  const keyOf = ({ id }: Location): string => pathKey(pathTo(tree, id).map(({ name }) => name));
  return new Map([...tree.byId.values()].map((location) => [keyOf(location), location]));
}

function newPaths(tree: LocationTree, { paths }: LocationFile): string[][] {
  const existing = byPath(tree);
  const added = paths.filter((path) => !existing.has(pathKey(path)));
  if (tree.byId.size + added.length > LOCATION_LIMITS.total) throw unreadable(TOO_MANY);
  return added;
}

export async function previewLocations(
  promotionId: number,
  file: LocationFile,
): Promise<LocationsPreview> {
  const added = newPaths(await loadLocationTree(promotionId), file);
  return { ...file, added: added.length, examples: added.slice(0, EXAMPLES).map(pathName) };
}

function requireSound({ question, problems, rejected, paths }: LocationFile): void {
  if (question) throw unreadable(question);
  if (rejected > 0) {
    const listed = problems
      .slice(0, PROBLEMS_IN_REFUSAL)
      .map(({ line, reason }) => `Line ${line}: ${reason}`);
    const more =
      rejected > listed.length ? [`${rejected - listed.length} more rows have problems.`] : [];
    throw unreadable(['Nothing was added.', ...listed, ...more].join(' '));
  }
  if (paths.length === 0) throw unreadable('This file has headings, but no locations below them.');
}

/** Adds places whose parents all exist, each after the siblings that it has already. */
async function addLevel(promotion_id: number, paths: string[][]): Promise<void> {
  const tree = await loadLocationTree(promotion_id);
  const existing = byPath(tree);
  const addedTo = new Map<Location | undefined, number>();
  const rows = paths.map((path) => {
    const parent = existing.get(pathKey(path.slice(0, -1)));
    const siblings = parent?.locations ?? tree.roots;
    const added = (addedTo.get(parent) ?? 0) + 1;
    addedTo.set(parent, added);
    if (siblings.length + added > LOCATION_LIMITS.siblings) throw unreadable(TOO_MANY);
    const sequence = (siblings.at(-1)?.sequence ?? -1) + added;
    return { promotion_id, parent_location_id: parent?.id, name: path.at(-1) ?? '', sequence };
  });
  await db().insert(locations).values(rows);
}

/** Adds all that is new in a file, or nothing. It never renames, moves or deletes. */
export function addLocationsFrom(promotionId: number, file: LocationFile): Promise<Location[]> {
  requireSound(file);
  return transaction(async () => {
    const added = newPaths(await lockTree(promotionId), file);
    for (let depth = 1; depth <= LOCATION_LIMITS.depth; depth += 1) {
      const level = added.filter(({ length }) => length === depth);
      if (level.length > 0) await addLevel(promotionId, level);
    }
    return (await loadLocationTree(promotionId)).roots;
  });
}
