import type {
  PayableBehavior,
  Threshold,
  ThresholdFields,
} from '@brushwork/contracts/api/thresholds';
import {
  amountText,
  MAX_AMOUNT,
  MEASURE_OF,
  THRESHOLD_LIMITS,
} from '@brushwork/contracts/thresholds';
import { and, eq, isNull, or } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { behaviors, pointThresholds } from '../behaviors/tables';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { conflict, invalid, notFound } from '../platform/errors';
import { inherited } from '../promotions/inheritance';

const DEFAULTS = {
  pointable_type: 'Behavior',
  pointable_id: null,
  min: null,
  value_label: '',
} as const;

const lockOf = (promotionId: number): string => `thresholds:${promotionId}`;

/** The promotion's defaults, its own or inherited, and then its competitions' behaviours by date. */
export async function payableBehaviors(promotionId: number): Promise<PayableBehavior[]> {
  const isOffered = or(isNull(behaviors.competition_id), eq(behaviors.promotion_id, promotionId));
  const found = await inherited(promotionId, behaviors, (inLineage) =>
    db().select().from(behaviors).where(and(inLineage, isOffered)),
  );
  return found.sort((a, b) => (a.start ?? '').localeCompare(b.start ?? ''));
}

export async function listThresholds(promotionId: number): Promise<Threshold[]> {
  const rows = await db()
    .select()
    .from(pointThresholds)
    .where(eq(pointThresholds.promotion_id, promotionId))
    .orderBy(pointThresholds.pointable_type, pointThresholds.min, pointThresholds.id);
  const named = await payableBehaviors(promotionId);
  return rows.map((row) => ({
    ...withRevision(row),
    behavior_name: named.find(({ id }) => id === row.pointable_id)?.name ?? null,
  }));
}

export async function thresholdById(promotionId: number, id: number): Promise<Threshold> {
  const threshold = (await listThresholds(promotionId)).find((one) => one.id === id);
  if (!threshold) throw notFound('Point threshold');
  return threshold;
}

/** Checks what its type needs, and drops what it doesn't. `others` are the promotion's other ones. */
async function accept(
  promotionId: number,
  { pointable_type, pointable_id, min, value, value_label }: ThresholdFields,
  others: Threshold[],
): Promise<ThresholdFields> {
  const alike = others.filter((other) => other.pointable_type === pointable_type);
  noteForAudit({ about: `${pointable_type} threshold` });

  if (pointable_type === 'Behavior') {
    const isKnown = (await payableBehaviors(promotionId)).some(({ id }) => id === pointable_id);
    if (pointable_id && !isKnown) throw invalid('Behavior could not be found', 'pointable_id');
    if (alike.some((other) => other.pointable_id === pointable_id)) {
      throw invalid('There is already a threshold for this.', 'pointable_id');
    }
    return { pointable_type, pointable_id, min: null, value, value_label };
  }

  const measure = MEASURE_OF[pointable_type];
  if (min === null || min < 1 || min > MAX_AMOUNT[measure]) {
    throw invalid(`Minimum must be from 1 to ${amountText(MAX_AMOUNT[measure], measure)}.`, 'min');
  }
  if (alike.some((other) => other.min === min)) {
    throw invalid(`There is already a threshold for ${amountText(min, measure)}.`, 'min');
  }
  return { pointable_type, pointable_id: null, min, value, value_label };
}

export async function addThreshold(
  promotion_id: number,
  given: Partial<ThresholdFields> & Pick<ThresholdFields, 'value'>,
): Promise<Threshold> {
  await lockForEditing(lockOf(promotion_id));
  const others = await listThresholds(promotion_id);
  if (others.length >= THRESHOLD_LIMITS.perPromotion) {
    throw conflict(`A promotion can have up to ${THRESHOLD_LIMITS.perPromotion} thresholds.`);
  }
  const fields = await accept(promotion_id, { ...DEFAULTS, ...given }, others);
  const { id } = onlyRow(
    await db()
      .insert(pointThresholds)
      .values({ ...fields, promotion_id })
      .returning(),
  );
  clearCaches();
  return thresholdById(promotion_id, id);
}

export async function changeThreshold(
  promotionId: number,
  id: number,
  { revision, ...changes }: Partial<ThresholdFields> & { revision?: string },
): Promise<Threshold> {
  const load = (): Promise<Threshold> => thresholdById(promotionId, id);
  const current = await beginEdit(lockOf(promotionId), revision, load);
  const others = (await listThresholds(promotionId)).filter((other) => other.id !== id);
  const fields = await accept(promotionId, { ...current, ...changes }, others);
  await db().update(pointThresholds).set(fields).where(eq(pointThresholds.id, id));
  clearCaches();
  return load();
}

export async function deleteThreshold(promotionId: number, id: number): Promise<void> {
  await lockForEditing(lockOf(promotionId));
  const { pointable_type } = await thresholdById(promotionId, id);
  noteForAudit({ about: `${pointable_type} threshold` });
  await db().delete(pointThresholds).where(eq(pointThresholds.id, id));
  clearCaches();
}
