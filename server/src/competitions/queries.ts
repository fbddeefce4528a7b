import { eq } from 'drizzle-orm';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { promotionToday } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';
import { isEnrolling } from './phases';
import { type CompetitionRecord, competitions } from './tables';

/** Earliest first. */
export const competitionsOf = cached('competitions', (promotionId: number) =>
  db()
    .select()
    .from(competitions)
    .where(eq(competitions.promotion_id, promotionId))
    .orderBy(competitions.competition_starts_on),
);

/** The latest whose enrolment has opened, or else the first to come. None while teams are off. */
export async function currentCompetition(
  promotion: PromotionRecord,
): Promise<CompetitionRecord | undefined> {
  if (!promotion.flags.is_teams_enabled) return undefined;
  const all = await competitionsOf(promotion.id);
  const today = promotionToday(promotion);
  return all.findLast(({ enrollment_starts_on }) => enrollment_starts_on <= today) ?? all[0];
}

/** Without an id, the current one. */
export async function requireCompetition(
  promotion: PromotionRecord,
  id?: number,
): Promise<CompetitionRecord> {
  const competition = id
    ? (await competitionsOf(promotion.id)).find((candidate) => candidate.id === id)
    : await currentCompetition(promotion);
  if (!competition) throw notFound('Competition');
  return competition;
}

export async function isEnrollmentOpen(promotion: PromotionRecord): Promise<boolean> {
  const competition = await currentCompetition(promotion);
  return competition !== undefined && isEnrolling(competition, promotionToday(promotion));
}

/** The competition as it is now, held until the transaction ends. */
export async function lockCompetition(id: number): Promise<CompetitionRecord> {
  const [competition] = await db()
    .select()
    .from(competitions)
    .where(eq(competitions.id, id))
    .for('no key update');
  if (!competition) throw notFound('Competition');
  return competition;
}
