import { eq } from 'drizzle-orm';
import { addDays, type Day } from '../calendar/days';
import { db } from '../platform/database/database';
import type { PromotionRecord } from '../promotions/queries';
import { type Member, todayFor } from '../users/member';
import { type Definition, definitionsOf } from './definitions';
import { evaluations } from './tables';

export interface DueEvaluation extends Definition {
  /** The first day on which it could be answered. */
  opens_on: Day;
}

/** What a promotion asks on a day, of anyone who has not yet answered it. Oldest first. */
export async function evaluationsOpenOn(
  promotion: PromotionRecord,
  day: Day,
): Promise<DueEvaluation[]> {
  return (await definitionsOf(promotion.id))
    .filter(({ is_registration }) => !is_registration)
    .map((definition) => ({
      ...definition,
      opens_on:
        definition.start_date ?? addDays(promotion.starts_on, definition.days_from_start ?? 0),
    }))
    .filter(({ opens_on, end_date }) => opens_on <= day && day <= (end_date ?? day))
    .sort((a, b) => a.opens_on.localeCompare(b.opens_on));
}

/** The ids of the definitions that a member has answered. */
export async function definitionsAnswered({ user }: Member): Promise<Set<number>> {
  const rows = await db()
    .select({ id: evaluations.evaluation_definition_id })
    .from(evaluations)
    .where(eq(evaluations.user_id, user.id));
  return new Set(rows.map(({ id }) => id));
}

/** What a member has to answer today. It costs one query, and none while nothing is open. */
export async function evaluationsDue(member: Member): Promise<DueEvaluation[]> {
  const open = await evaluationsOpenOn(member.promotion, todayFor(member));
  if (open.length === 0) return [];
  const answered = await definitionsAnswered(member);
  return open.filter(({ id }) => !answered.has(id));
}
