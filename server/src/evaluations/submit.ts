import { db, transaction } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import { deedDone } from '../users/deeds';
import { type Member, todayFor } from '../users/member';
import { type Answers, checkAnswers } from './check-answers';
import { type Definition, definitionsOf, initialAssessmentOf } from './definitions';
import { definitionsAnswered, evaluationsOpenOn } from './due';
import { evaluationAnswers, evaluationMoods, evaluations } from './tables';

/** Checks and writes a member's answers. False if they had already answered. */
export async function storeEvaluation(
  member: Member,
  definition: Definition,
  answers: Answers,
): Promise<boolean> {
  const fieldPrefix = definition.is_registration ? 'assessment.' : '';
  const checked = checkAnswers(definition.questions, answers, fieldPrefix);
  const [evaluation] = await db()
    .insert(evaluations)
    .values({
      user_id: member.user.id,
      evaluation_definition_id: definition.id,
      submitted_on: todayFor(member),
    })
    .onConflictDoNothing()
    .returning();
  if (!evaluation) return false;

  const evaluation_id = evaluation.id;
  const rows = checked.flatMap(({ question: { prompt_id }, value }) =>
    prompt_id === null ? [] : [{ evaluation_id, prompt_id, value }],
  );
  if (rows.length > 0) await db().insert(evaluationAnswers).values(rows);

  const mood = checked.find(({ question }) => question.type_of_prompt === 'MOOD');
  if (mood) {
    await db()
      .insert(evaluationMoods)
      .values({ evaluation_id, feels_value: Number(mood.value) });
  }
  return true;
}

export function submitEvaluation(member: Member, id: number, answers: Answers): Promise<void> {
  return transaction(async () => {
    if ((await definitionsAnswered(member)).has(id)) return;
    const definition = (await definitionsOf(member.promotion.id)).find((one) => one.id === id);
    if (!definition) throw notFound('Evaluation Definition');
    const open = await evaluationsOpenOn(member.promotion, todayFor(member));
    if (!open.some((one) => one.id === id)) throw conflict('This evaluation is not open.');

    if (!(await storeEvaluation(member, definition, answers))) return;
    await deedDone.emit({ member, kind: 'evaluation', subject: id });
    push(rooms.user(member.user.id), 'session.changed', {});
  });
}

/** No answers at all means that the form could not show the questions, which must stop nobody. */
export async function saveInitialAssessment(member: Member, answers: Answers): Promise<void> {
  if (Object.keys(answers).length === 0) return;
  const definition = await initialAssessmentOf(member.promotion.id);
  if (definition) await storeEvaluation(member, definition, answers);
}
