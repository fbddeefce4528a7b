import type { Level } from '@brushwork/contracts/api/levels';
import { levelPoints } from '@brushwork/contracts/program';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { inherited } from '../promotions/inheritance';
import type { PromotionRecord } from '../promotions/queries';
import { levels } from './tables';

const storedLevels = cached('levels', async (promotionId: number) => {
  const all = await inherited(promotionId, levels, (inLineage) =>
    db().select().from(levels).where(inLineage),
  );
  return all.filter(({ hidden }) => !hidden);
});

/** Levels follow the promotion's goal. A personal goal does not move them. */
export async function levelsOf({ id, default_goal }: PromotionRecord): Promise<Level[]> {
  const all = await storedLevels(id);
  return all.map((level, index) => ({
    ...level,
    points: levelPoints(default_goal, index, all.length),
  }));
}
