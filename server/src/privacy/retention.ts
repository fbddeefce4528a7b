import type { Retention } from '@brushwork/contracts/api/privacy';
import { eq } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { addDays, later } from '../calendar/days';
import { beginEdit, withRevision } from '../editing/revisions';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { todayIn } from '../promotions/clock';
import { type PromotionRecord, storedPromotion } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { users } from '../users/tables';

/** A program whose dates were moved past its purge date is not purged while it runs. */
export function isPurgeDue(promotion: PromotionRecord): boolean {
  const { purge_on, logging_ends_on } = promotion;
  const today = todayIn(promotion);
  return purge_on !== null && today >= purge_on && today > logging_ends_on;
}

export const peopleIn = (id: number): Promise<number> =>
  db().$count(users, eq(users.promotion_id, id));

export async function readRetention(id: number): Promise<Retention> {
  const promotion = await storedPromotion(id);
  return {
    ...withRevision({ purge_on: promotion.purge_on }),
    earliest: addDays(later(todayIn(promotion), promotion.logging_ends_on), 1),
    is_due: isPurgeDue(promotion),
    people: await peopleIn(id),
  };
}

export async function setRetention(
  id: number,
  { purge_on, revision }: { purge_on: string | null; revision?: string },
): Promise<void> {
  const current = await beginEdit(`retention:${id}`, revision, () => readRetention(id));
  if (purge_on === current.purge_on) return;
  if ((await storedPromotion(id)).is_default) throw conflict('The default promotion has no users.');
  if (purge_on && purge_on < current.earliest) {
    throw invalid('The date must be after today, and after logging has ended.', 'purge_on');
  }
  await db().update(promotions).set({ purge_on }).where(eq(promotions.id, id));
  clearCaches();
  noteForAudit({ about: purge_on ?? 'No date' });
}
