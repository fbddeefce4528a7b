import type { Question } from '@brushwork/contracts/api/evaluations';
import type { SurveyAnswers, SurveyRound } from '@brushwork/contracts/api/surveys';
import { eq } from 'drizzle-orm';
import { addDays, earlier } from '../calendar/days';
import type { Answers } from '../evaluations/check-answers';
import { type Definition, initialAssessmentOf } from '../evaluations/definitions';
import { evaluationsDue } from '../evaluations/due';
import { storeEvaluation, submitEvaluation } from '../evaluations/submit';
import { markUnlocksSeen } from '../onboarding/unlocks';
import { db } from '../platform/database/database';
import { answerSurvey, storeResponse } from '../surveys/answer';
import { isFollowUpDue } from '../surveys/rounds';
import { surveyOf } from '../surveys/survey';
import { type Member, todayFor, weekFor } from '../users/member';
import { users } from '../users/tables';
import { onDay } from './acting';
import { createDice, type Dice } from './dice';
import { demoPromotion } from './promotions';

const RATINGS: Record<SurveyRound, number[]> = { 1: [3, 3, 4, 4, 5, 5], 2: [4, 5, 5, 6, 6, 7] };
const WRITTEN: Record<string, string[]> = {
  TEXTBOX: ['The lunchtime walk', 'Thanking one person a day', 'Slow breathing before meetings'],
  TEXTAREA: ['More pictures of the sea, please.', 'Run it again in the spring.', ''],
  CHECKBOX: ['Y', 'Y', 'N'],
  MOOD: ['1', '1', '1', '0'],
};
const MINUTES = ['5', '10', '15', '20', '30'];

async function rate(member: Member, round: SurveyRound, dice: Dice): Promise<SurveyAnswers> {
  const { items } = await surveyOf(member.promotion.id);
  return {
    round,
    ratings: items.map(({ id }) => ({ item_id: id, rating: dice.pick(RATINGS[round]) })),
  };
}

function likelyAnswers({ type_of_prompt, data_type, options }: Question): string[] {
  if (type_of_prompt === 'DROPDOWN') return options.slice(0, 3);
  if (type_of_prompt === 'TEXTBOX' && data_type === 'integer') return MINUTES;
  return WRITTEN[type_of_prompt] ?? [''];
}

function fillIn({ questions }: Definition, dice: Dice): Answers {
  return Object.fromEntries(questions.map((one) => [one.name, dice.pick(likelyAnswers(one))]));
}

function catchUpOnUnlocks(member: Member): Promise<void> {
  return markUnlocksSeen(member, { activities: weekFor(member), styles: weekFor(member) });
}

/** What onboarding leaves behind, for a test's user. It earns them no badge and no notification. */
export async function giveFixtureJourney(member: Member, formsDone: boolean): Promise<void> {
  const dice = createDice(1);
  const first = await rate(member, 1, dice);
  const day = earlier(member.promotion.starts_on, todayFor(member));
  await onDay(member, day, '08:00', () => storeResponse(member, first));
  await catchUpOnUnlocks(member);
  if (!formsDone) return;

  if (await isFollowUpDue(member)) await storeResponse(member, await rate(member, 2, dice));
  for (const definition of await evaluationsDue(member)) {
    await storeEvaluation(member, definition, fillIn(definition, dice));
  }
}

async function playJourney(member: Member, dice: Dice): Promise<void> {
  const { user, promotion } = member;
  await onDay(member, addDays(promotion.starts_on, -1), '11:00', async () => {
    const assessment = await initialAssessmentOf(promotion.id);
    if (assessment) await storeEvaluation(member, assessment, fillIn(assessment, dice));
    await answerSurvey(member, await rate(member, 1, dice));
  });
  await catchUpOnUnlocks(member);

  const seesItThrough = user.email.startsWith('finisher@') || dice.chance(0.8);
  if (!seesItThrough || !(await isFollowUpDue(member))) return;
  await onDay(member, addDays(promotion.ends_on, -2), '13:00', async () => {
    await answerSurvey(member, await rate(member, 2, dice));
    for (const definition of await evaluationsDue(member)) {
      await submitEvaluation(member, definition.id, fillIn(definition, dice));
    }
  });
}

/** Everyone who is onboarded took the first survey. In the finale, most did the closing forms too. */
export async function addJourneys(): Promise<void> {
  const dice = createDice(4);
  for (const name of ['demo', 'finale'] as const) {
    const promotion = await demoPromotion(name);
    const everyone = await db()
      .select()
      .from(users)
      .where(eq(users.promotion_id, promotion.id))
      .orderBy(users.id);
    for (const user of everyone.filter(({ flags }) => flags.has_seen_tutorial)) {
      await playJourney({ user, promotion }, dice);
    }
  }
}
