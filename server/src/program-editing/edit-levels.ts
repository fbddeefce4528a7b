import { isDeepStrictEqual } from 'node:util';
import type { EditableLevels, LevelChanges } from '@brushwork/contracts/api/level-editing';
import { LEVEL_LIMITS, levelPoints } from '@brushwork/contracts/program';
import { noteForAudit } from '../audit/record';
import { type InheritedItems, inheritedItems } from '../editing/inherited-items';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { levels } from '../levels/tables';
import { conflict, invalid, notFound } from '../platform/errors';
import { promotionById } from '../promotions/queries';

type Draft = LevelChanges['levels'][number];

const itemsOf = (promotionId: number): InheritedItems<typeof levels.$inferSelect> =>
  inheritedItems(levels, promotionId, 'Level');

const lockName = (promotionId: number): string => `levels:${promotionId}`;

export async function levelsForEditing(promotionId: number): Promise<EditableLevels> {
  const { default_goal, is_default } = await promotionById(promotionId);
  const all = await itemsOf(promotionId).list();
  const shown = all.filter(({ hidden }) => !hidden);
  return {
    levels: shown.map((level, index) => ({
      ...level,
      points: levelPoints(default_goal, index, shown.length),
    })),
    is_changed: !is_default && all.some(({ provenance }) => provenance !== 'inherited'),
    revision: withRevision(shown.map(({ id, name }) => ({ id, name }))).revision,
  };
}

/** The whole list after a save. A new level that is sent again finds its first result by name. */
function merged(current: readonly Draft[], given: readonly Draft[]): Draft[] {
  const isIn = (list: readonly Draft[], id?: number): boolean =>
    list.some((level) => level.id === id);
  if (given.some(({ id }) => id && !isIn(current, id))) throw notFound('Level');
  const unnamed = current.filter(({ id }) => !isIn(given, id));
  const sent = given.map((level) =>
    level.id ? level : (unnamed.find(({ name }) => name === level.name) ?? level),
  );
  const waiting = [...sent];
  const inPlace = current.map((level) => (isIn(sent, level.id) && waiting.shift()) || level);
  return [...inPlace, ...waiting];
}

function requireSound(list: readonly Draft[]): void {
  const repeats = (values: unknown[]): boolean => new Set(values).size < values.length;
  if (repeats(list.flatMap(({ id }) => id ?? [])))
    throw invalid('A level is listed twice.', 'levels');
  if (repeats(list.map(({ name }) => name.toLowerCase()))) {
    throw invalid('Each level needs a name of its own.', 'levels');
  }
  if (list.length > LEVEL_LIMITS.perPromotion) {
    throw invalid(`A promotion can have up to ${LEVEL_LIMITS.perPromotion} levels.`, 'levels');
  }
}

export async function saveLevels(
  promotionId: number,
  changes: LevelChanges,
): Promise<EditableLevels> {
  const items = itemsOf(promotionId);
  const load = (): Promise<EditableLevels> => levelsForEditing(promotionId);
  const current = await beginEdit(lockName(promotionId), changes.revision, load);
  const wanted = merged(current.levels, changes.levels);
  requireSound(wanted);

  // Renaming comes first, so that a new level can take a name that another has just given up.
  for (const { id, name } of current.levels) {
    const renamed = wanted.find((level) => level.id === id && level.name !== name);
    if (renamed) await items.change(id, { name: renamed.name });
  }
  const hidden = (await items.list()).filter((level) => level.hidden).map(({ id }) => id);
  const room = LEVEL_LIMITS.perPromotion + hidden.length;
  const order: number[] = [];
  for (const { id, name } of wanted) order.push(id ?? (await items.add({ name }, room)).id);

  const stored = (await load()).levels.map(({ id }) => id);
  if (!isDeepStrictEqual(stored, order)) await items.reorder([...order, ...hidden]);
  return load();
}

/** An inherited level is hidden, in this promotion and its heirs. */
export async function deleteLevel(promotionId: number, id: number): Promise<void> {
  const items = itemsOf(promotionId);
  await lockForEditing(lockName(promotionId));
  const { name, provenance } = await items.get(id);
  noteForAudit({ about: name });
  if (provenance === 'own') await items.remove(id);
  else await items.change(id, { hidden: true });
}

export async function restoreDefaultLevels(promotionId: number): Promise<void> {
  const items = itemsOf(promotionId);
  if ((await promotionById(promotionId)).is_default)
    throw conflict('These are the default levels.');
  await lockForEditing(lockName(promotionId));
  for (const { id, provenance } of await items.list()) {
    if (provenance === 'own') await items.remove(id);
    if (provenance === 'changed') await items.restoreDefault(id);
  }
}
