import { eq } from 'drizzle-orm';
import {
  customPrompts,
  evaluationAnswers,
  evaluationDefinitions,
  evaluationMoods,
  evaluations,
} from '../evaluations/tables';
import { db } from '../platform/database/database';
import { surveyItems, surveyRatings, surveyResponses } from '../surveys/tables';
import type { UserRecord } from '../users/tables';

/** A row for each rating, or one without a question where they preferred not to answer. */
export function surveyAnswersOf({ id }: UserRecord): Promise<object[]> {
  const { round, taken_on } = surveyResponses;
  return db()
    .select({ round, taken_on, question: surveyItems.text, rating: surveyRatings.rating })
    .from(surveyResponses)
    .leftJoin(surveyRatings, eq(surveyRatings.response_id, surveyResponses.id))
    .leftJoin(surveyItems, eq(surveyItems.id, surveyRatings.item_id))
    .where(eq(surveyResponses.user_id, id))
    .orderBy(round, surveyItems.sequence);
}

export async function evaluationAnswersOf({ id }: UserRecord): Promise<object[]> {
  const submitted = await db()
    .select({
      id: evaluations.id,
      name: evaluationDefinitions.name,
      submitted_on: evaluations.submitted_on,
      mood: evaluationMoods.feels_value,
    })
    .from(evaluations)
    .innerJoin(
      evaluationDefinitions,
      eq(evaluationDefinitions.id, evaluations.evaluation_definition_id),
    )
    .leftJoin(evaluationMoods, eq(evaluationMoods.evaluation_id, evaluations.id))
    .where(eq(evaluations.user_id, id));
  return Promise.all(
    submitted.map(async (evaluation) => ({
      ...evaluation,
      answers: await db()
        .select({ question: customPrompts.prompt, answer: evaluationAnswers.value })
        .from(evaluationAnswers)
        .innerJoin(customPrompts, eq(customPrompts.id, evaluationAnswers.prompt_id))
        .where(eq(evaluationAnswers.evaluation_id, evaluation.id)),
    })),
  );
}
