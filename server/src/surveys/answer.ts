import type { SurveyAnswers } from '@brushwork/contracts/api/surveys';
import { db, transaction } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import { deedDone } from '../users/deeds';
import { type Member, todayFor } from '../users/member';
import { responsesOf, roundDue } from './rounds';
import { surveyOf } from './survey';
import { surveyRatings, surveyResponses } from './tables';

/** Writes answers that the caller has checked. False if the round was already done. */
export async function storeResponse(
  member: Member,
  { round, ratings }: SurveyAnswers,
): Promise<boolean> {
  const [response] = await db()
    .insert(surveyResponses)
    .values({ user_id: member.user.id, round, taken_on: todayFor(member) })
    .onConflictDoNothing()
    .returning();
  if (response && ratings?.length) {
    await db()
      .insert(surveyRatings)
      .values(ratings.map((rating) => ({ ...rating, response_id: response.id })));
  }
  return response !== undefined;
}

async function requireEveryItemOnce(member: Member, { ratings }: SurveyAnswers): Promise<void> {
  if (!ratings) return;
  const { items } = await surveyOf(member.promotion.id);
  const rated = new Set(ratings.map(({ item_id }) => item_id));
  if (ratings.length !== items.length || items.some(({ id }) => !rated.has(id))) {
    throw invalid('Rate every statement once. If the statements have changed, reload the page.');
  }
}

export function answerSurvey(member: Member, answers: SurveyAnswers): Promise<void> {
  return transaction(async () => {
    const responses = await responsesOf(member);
    if (responses.some(({ round }) => round === answers.round)) return;
    if ((await roundDue(member, responses)) !== answers.round) {
      throw conflict('This survey is not open.');
    }
    await requireEveryItemOnce(member, answers);
    if (!(await storeResponse(member, answers))) return;
    await deedDone.emit({ member, kind: 'survey', subject: answers.round });
    push(rooms.user(member.user.id), 'session.changed', {});
  });
}
