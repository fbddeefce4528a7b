import type { Target } from '@brushwork/contracts/api/amounts';
import { amountText, MEASURE_OF } from '@brushwork/contracts/thresholds';
import { eq } from 'drizzle-orm';
import { pointThresholds } from '../behaviors/tables';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';

/** A promotion's Step and Minute thresholds, lowest first. */
export const targetsOf = cached('targets', async (promotionId: number): Promise<Target[]> => {
  const rows = await db()
    .select()
    .from(pointThresholds)
    .where(eq(pointThresholds.promotion_id, promotionId))
    .orderBy(pointThresholds.min);
  return rows.flatMap(({ pointable_type, min, value, value_label }) => {
    if (pointable_type === 'Behavior' || min === null) return [];
    const measure = MEASURE_OF[pointable_type];
    return [{ measure, min, points: value, label: value_label || amountText(min, measure) }];
  });
});
