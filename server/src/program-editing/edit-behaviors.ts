import type {
  BehaviorChanges,
  EditableBehavior,
  NewBehavior,
} from '@brushwork/contracts/api/behavior-editing';
import type { EditableCompetition } from '@brushwork/contracts/api/competition-editing';
import type { Outcome } from '@brushwork/contracts/api/program-editing';
import { BEHAVIOR_LIMITS } from '@brushwork/contracts/program';
import { eq, isNull, type SQL } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { type BehaviorRecord, behaviors, behaviorTicks } from '../behaviors/tables';
import { contentIn } from '../content/content';
import { type InheritedItems, inheritedItems } from '../editing/inherited-items';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { notFound } from '../platform/errors';
import { acceptDates } from './behavior-dates';
import { competitionForEditing, competitionsLock } from './edit-competitions';
import { type Withdrawable, withdraw } from './withdraw';

const BEHAVIOR: Withdrawable = {
  table: behaviors,
  label: 'Behavior',
  // A competition's copy of a default pays by that default's threshold.
  usedIn: [behaviorTicks.behavior_id, behaviors.default_id],
};

const itemsOf = (promotionId: number): InheritedItems<BehaviorRecord> =>
  inheritedItems(behaviors, promotionId, BEHAVIOR.label);

/** A competition's behaviours or, without one, the defaults. */
const inList = (competitionId?: number): SQL =>
  competitionId ? eq(behaviors.competition_id, competitionId) : isNull(behaviors.competition_id);

async function competitionIn(
  promotionId: number,
  id?: number,
): Promise<EditableCompetition | undefined> {
  return id ? competitionForEditing(promotionId, id) : undefined;
}

export async function behaviorsForEditing(
  promotionId: number,
  competitionId?: number,
): Promise<EditableBehavior[]> {
  const competition = await competitionIn(promotionId, competitionId);
  const items = await itemsOf(promotionId).list(inList(competition?.id));
  items.sort((a, b) => (a.start ?? '').localeCompare(b.start ?? ''));
  const shown = items.filter(({ hidden }) => !hidden);
  const readings = await contentIn(promotionId, 'thrive');
  return items.map((item) => {
    const { id, name, description, start, end, hidden } = item;
    return {
      ...item,
      ...withRevision({ id, name, description, start, end, hidden }),
      default: !competition,
      behaviorable_type: competition ? 'Competition' : 'Promotion',
      behaviorable_id: competition?.id ?? promotionId,
      reading: readings[shown.indexOf(item)]?.title ?? null,
    };
  });
}

/** Only defaults are inherited: a behaviour of a parent's competition is not found. */
async function load(promotionId: number, id: number): Promise<EditableBehavior> {
  const { competition_id } = await itemsOf(promotionId).get(id);
  const listed = await behaviorsForEditing(promotionId, competition_id ?? undefined);
  const behavior = listed.find((one) => one.id === id);
  if (!behavior) throw notFound(BEHAVIOR.label);
  return behavior;
}

export async function addBehavior(
  promotionId: number,
  { start, end, ...values }: NewBehavior,
): Promise<EditableBehavior> {
  await lockForEditing(competitionsLock(promotionId));
  const competition = await competitionIn(promotionId, values.competition_id);
  noteForAudit({ about: values.name });
  const { id } = await itemsOf(promotionId).add(
    { ...values, ...acceptDates(competition, { start, end }) },
    BEHAVIOR_LIMITS.perList,
    inList(competition?.id),
  );
  return load(promotionId, id);
}

export async function changeBehavior(
  promotionId: number,
  id: number,
  { revision, start, end, ...changes }: BehaviorChanges & { revision?: string },
): Promise<EditableBehavior> {
  const current = await beginEdit(competitionsLock(promotionId), revision, () =>
    load(promotionId, id),
  );
  const competition = await competitionIn(
    promotionId,
    current.default ? undefined : current.behaviorable_id,
  );
  const isRedated = start !== undefined || end !== undefined;
  const dates = isRedated
    ? acceptDates(competition, { start: start === undefined ? current.start : start, end })
    : {};
  const { name } = await itemsOf(promotionId).change(id, { ...changes, ...dates });
  noteForAudit({ about: name });
  return load(promotionId, id);
}

export async function deleteBehavior(promotionId: number, id: number): Promise<Outcome> {
  await lockForEditing(competitionsLock(promotionId));
  return withdraw(BEHAVIOR, promotionId, (await load(promotionId, id)).id);
}

export async function reorderDefaults(promotionId: number, ids: number[]): Promise<void> {
  await lockForEditing(competitionsLock(promotionId));
  await itemsOf(promotionId).reorder(ids, inList());
}
