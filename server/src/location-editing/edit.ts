import type {
  EditedLocation,
  LocationChanges,
  NewLocation,
} from '@brushwork/contracts/api/location-editing';
import type { Location } from '@brushwork/contracts/api/locations';
import { LOCATION_LIMITS } from '@brushwork/contracts/locations';
import { and, count, eq, type SQL, sql } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { idsWithin, type LocationTree, loadLocationTree, nameKey, pathTo } from '../locations/tree';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { conflict, invalid, notFound } from '../platform/errors';
import { locations } from '../promotions/tables';
import { users } from '../users/tables';

const figure = (limit: number): string => limit.toLocaleString('en-US');
export const TOO_MANY = `A program can have ${figure(LOCATION_LIMITS.total)} locations, with ${figure(LOCATION_LIMITS.siblings)} in any one list.`;

/** One lock for a whole tree, or two moves at once could put each location inside the other. */
const treeLock = (promotionId: number): string => `locations:${promotionId}`;

export async function lockTree(promotionId: number): Promise<LocationTree> {
  await lockForEditing(treeLock(promotionId));
  clearCaches();
  return loadLocationTree(promotionId);
}

export async function outlineOf(promotionId: number, which?: SQL): Promise<EditedLocation[]> {
  const rows = await db()
    .select({ location: locations, people: count(users.id) })
    .from(locations)
    .leftJoin(users, eq(users.location_id, locations.id))
    .where(and(eq(locations.promotion_id, promotionId), which))
    .groupBy(locations.id)
    .orderBy(locations.sequence, locations.id);
  return rows.map(({ location: { sequence, ...edited }, people }) => ({
    ...withRevision(edited),
    sequence,
    people,
  }));
}

async function editedLocation(promotionId: number, id: number): Promise<EditedLocation> {
  const [location] = await outlineOf(promotionId, eq(locations.id, id));
  if (!location) throw notFound('Location');
  noteForAudit({ about: location.name });
  return location;
}

function childrenOf(tree: LocationTree, parentId: number | null): Location[] {
  const children = parentId === null ? tree.roots : tree.byId.get(parentId)?.locations;
  if (!children) throw invalid('That location is not part of this program.', 'parent_location_id');
  return children;
}

function levelsIn(location: Location | undefined): number {
  return 1 + Math.max(0, ...(location?.locations.map(levelsIn) ?? []));
}

/** Refuses a place that a location can't take, and returns the ids of those it would stand among. */
function siblingsAt(tree: LocationTree, parentId: number | null, name: string, id = 0): number[] {
  const siblings = childrenOf(tree, parentId).filter((sibling) => sibling.id !== id);
  if (parentId && idsWithin(tree, id).includes(parentId)) {
    throw invalid("A location can't be moved inside itself.", 'parent_location_id');
  }
  if (pathTo(tree, parentId).length + levelsIn(tree.byId.get(id)) > LOCATION_LIMITS.depth) {
    throw invalid(`Locations can be ${LOCATION_LIMITS.depth} levels deep.`, 'parent_location_id');
  }
  if (siblings.some((sibling) => nameKey(sibling.name) === nameKey(name))) {
    throw invalid(`There is already a location called "${name}" there.`, 'name');
  }
  if (siblings.length >= LOCATION_LIMITS.siblings) throw conflict(TOO_MANY);
  return siblings.map((sibling) => sibling.id);
}

async function saveOrder(ids: number[]): Promise<void> {
  const order = sql`${sql.param(ids)}::integer[]`;
  await db()
    .update(locations)
    .set({ sequence: sql`array_position(${order}, ${locations.id}) - 1` })
    .where(sql`${locations.id} = any(${order})`);
}

export async function addLocation(
  promotion_id: number,
  { name, parent_location_id = null, sequence }: NewLocation,
): Promise<EditedLocation> {
  const tree = await lockTree(promotion_id);
  const siblings = siblingsAt(tree, parent_location_id, name);
  if (tree.byId.size >= LOCATION_LIMITS.total) throw conflict(TOO_MANY);
  const { id } = onlyRow(
    await db().insert(locations).values({ promotion_id, parent_location_id, name }).returning(),
  );
  await saveOrder(siblings.toSpliced(sequence ?? siblings.length, 0, id));
  return editedLocation(promotion_id, id);
}

/** Scores are counted by each person's own location and summed up the tree, so they follow a move. */
export async function changeLocation(
  promotionId: number,
  id: number,
  changes: LocationChanges,
): Promise<EditedLocation> {
  const current = await beginEdit(treeLock(promotionId), changes.revision, () =>
    editedLocation(promotionId, id),
  );
  const tree = await lockTree(promotionId);
  const { name = current.name, parent_location_id = current.parent_location_id } = changes;
  const siblings = siblingsAt(tree, parent_location_id, name, id);
  const place = childrenOf(tree, parent_location_id).findIndex((child) => child.id === id);
  await db().update(locations).set({ name, parent_location_id }).where(eq(locations.id, id));
  await saveOrder(
    siblings.toSpliced(changes.sequence ?? (place < 0 ? siblings.length : place), 0, id),
  );
  return editedLocation(promotionId, id);
}

export async function deleteLocation(promotionId: number, id: number): Promise<void> {
  const tree = await lockTree(promotionId);
  // Waits for anyone who is joining it at this moment, so that they are counted.
  await db().select().from(locations).where(eq(locations.id, id)).for('update');
  const { name, people } = await editedLocation(promotionId, id);
  if (childrenOf(tree, id).length > 0) {
    throw conflict(`${name} has locations inside it. Move or delete them first.`);
  }
  if (people > 0) throw conflict(`${name} has people in it. Move them to another location first.`);
  await db().delete(locations).where(eq(locations.id, id));
}

export async function reorderLocations(ids: number[]): Promise<void> {
  const [first] = await db()
    .select()
    .from(locations)
    .where(eq(locations.id, ids[0] ?? 0));
  if (!first) throw invalid('Give the ids of the locations that share a parent.', 'sequence');
  const siblings = childrenOf(await lockTree(first.promotion_id), first.parent_location_id);
  if (siblings.length !== ids.length || !siblings.every(({ id }) => ids.includes(id))) {
    throw conflict('These locations have changed since you loaded them. Nothing was moved.');
  }
  noteForAudit({ promotion_id: first.promotion_id });
  await saveOrder(ids);
}
