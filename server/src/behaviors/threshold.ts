import { and, eq } from 'drizzle-orm';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { type BehaviorRecord, pointThresholds, type ThresholdRecord } from './tables';

const behaviorThresholds = cached('behavior-thresholds', (promotionId: number) =>
  db()
    .select()
    .from(pointThresholds)
    .where(
      and(
        eq(pointThresholds.promotion_id, promotionId),
        eq(pointThresholds.pointable_type, 'Behavior'),
      ),
    )
    .orderBy(pointThresholds.id),
);

/** What pays for a tick: the behaviour's own threshold, its default's, or one that names none. */
export async function thresholdFor({
  id,
  default_id,
  promotion_id,
}: BehaviorRecord): Promise<ThresholdRecord | undefined> {
  const thresholds = await behaviorThresholds(promotion_id);
  const [nearest] = [id, default_id, null].flatMap((wanted) =>
    thresholds.filter(({ pointable_id }) => pointable_id === wanted),
  );
  return nearest;
}
