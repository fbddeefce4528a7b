import type { SurveyRound } from '@brushwork/contracts/api/surveys';
import { eq } from 'drizzle-orm';
import { weekCount } from '../calendar/program';
import { db } from '../platform/database/database';
import { type Member, todayFor, weekFor } from '../users/member';
import { surveyOf } from './survey';
import { type SurveyResponse, surveyResponses } from './tables';

/** In the order in which they were taken. */
export function responsesOf({ user }: Member): Promise<SurveyResponse[]> {
  return db()
    .select()
    .from(surveyResponses)
    .where(eq(surveyResponses.user_id, user.id))
    .orderBy(surveyResponses.round);
}

function hasReachedLastWeek(member: Member): boolean {
  return weekFor(member) === weekCount(member.promotion);
}

export async function roundDue(
  member: Member,
  [first, second]: readonly SurveyResponse[],
): Promise<SurveyRound | null> {
  if ((await surveyOf(member.promotion.id)).items.length === 0) return null;
  if (!first) return 1;
  // Someone who joins in the last week is not asked twice on one day.
  return !second && hasReachedLastWeek(member) && first.taken_on < todayFor(member) ? 2 : null;
}

/** Costs no query before the last week. */
export async function isFollowUpDue(member: Member): Promise<boolean> {
  return hasReachedLastWeek(member) && (await roundDue(member, await responsesOf(member))) === 2;
}
