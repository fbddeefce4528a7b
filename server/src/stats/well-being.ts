import type { Feelings, SurveyResults } from '@brushwork/contracts/api/stats';
import { and, count, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { type AnyPgColumn, alias } from 'drizzle-orm/pg-core';
import { isInScope, type Scope } from '../dashboard/scope';
import { entryActivities } from '../entries/tables';
import { evaluationMoods, evaluations } from '../evaluations/tables';
import { db } from '../platform/database/database';
import { surveyOf } from '../surveys/survey';
import { surveyRatings, surveyResponses } from '../surveys/tables';
import { users } from '../users/tables';
import { reportable, sumOf, type Tally } from './groups';
import { topOf } from './places';

// This is the only way by which feelings and survey answers reach staff.

const { location_id } = users;

function feelingCounts(value: AnyPgColumn): Record<'better' | 'same' | 'worse', SQL<number>> {
  const times = (feeling: number): SQL<number> =>
    sql`count(*) filter (where ${value} = ${feeling})`;
  return { better: times(1), same: times(0), worse: times(-1) };
}

async function addedUp(scope: Scope, tallies: (Tally & Feelings)[]): Promise<Feelings | null> {
  const shown = reportable(await topOf(scope), tallies);
  if (shown.length === 0) return null;
  const total = (name: keyof Feelings): number => sumOf(shown, (tally) => tally[name]);
  return {
    people: total('people'),
    better: total('better'),
    same: total('same'),
    worse: total('worse'),
  };
}

export async function activityFeelings(scope: Scope): Promise<Feelings | null> {
  const { feels_value, is_logged, user_id } = entryActivities;
  const { better, same, worse } = feelingCounts(feels_value);
  // By person first: `count(distinct …)` would sort every log.
  const people = db()
    .select({
      location_id,
      better: better.as('better'),
      same: same.as('same'),
      worse: worse.as('worse'),
    })
    .from(entryActivities)
    .innerJoin(users, eq(users.id, user_id))
    .where(and(isInScope(scope), is_logged, isNotNull(feels_value)))
    .groupBy(users.id)
    .as('people');
  const total = (name: 'better' | 'same' | 'worse'): SQL<number> => sql`sum(${people[name]})::int`;
  const tallies = await db()
    .select({
      location_id: people.location_id,
      people: count(),
      better: total('better'),
      same: total('same'),
      worse: total('worse'),
    })
    .from(people)
    .groupBy(people.location_id);
  return addedUp(scope, tallies);
}

export async function evaluationMood(scope: Scope, definitionId: number): Promise<Feelings | null> {
  const tallies = await db()
    .select({ location_id, people: count(), ...feelingCounts(evaluationMoods.feels_value) })
    .from(evaluationMoods)
    .innerJoin(evaluations, eq(evaluations.id, evaluationMoods.evaluation_id))
    .innerJoin(users, eq(users.id, evaluations.user_id))
    .where(and(isInScope(scope), eq(evaluations.evaluation_definition_id, definitionId)))
    .groupBy(location_id);
  return addedUp(scope, tallies);
}

const followUps = alias(surveyResponses, 'follow_ups');
const laterRatings = alias(surveyRatings, 'later_ratings');

interface RatingTally extends Tally {
  item_id: number;
  isPaired: boolean;
  first: number;
  latest: number;
}

function ratingTallies(scope: Scope): Promise<RatingTally[]> {
  const { item_id } = surveyRatings;
  const isPaired = sql<boolean>`${laterRatings.rating} is not null`;
  return db()
    .select({
      location_id,
      item_id,
      isPaired,
      people: count(),
      first: sql<number>`sum(${surveyRatings.rating})`,
      latest: sql<number>`coalesce(sum(${laterRatings.rating}), 0)`,
    })
    .from(surveyRatings)
    .innerJoin(surveyResponses, eq(surveyResponses.id, surveyRatings.response_id))
    .innerJoin(users, eq(users.id, surveyResponses.user_id))
    .leftJoin(followUps, and(eq(followUps.user_id, users.id), eq(followUps.round, 2)))
    .leftJoin(
      laterRatings,
      and(eq(laterRatings.response_id, followUps.id), eq(laterRatings.item_id, item_id)),
    )
    .where(and(isInScope(scope), eq(surveyResponses.round, 1)))
    .groupBy(location_id, item_id, isPaired);
}

/**
 * Until somebody has answered twice, it gives the first round. From then on, and in every location,
 * it gives only those who have: both at once would show the few who answered just one.
 */
export async function surveyResults(scope: Scope): Promise<SurveyResults> {
  const { name, items } = await surveyOf(scope.promotion.id);
  const top = await topOf(scope);
  const everybody = await ratingTallies({ ...scope, locationIds: null });
  const hasFollowUp = everybody.some(({ isPaired }) => isPaired);

  const results = items.flatMap((item) => {
    const own = everybody.filter((row) => row.item_id === item.id && row.isPaired === hasFollowUp);
    const shown = reportable(top, own);
    const people = sumOf(shown, (tally) => tally.people);
    const mean = (round: 'first' | 'latest'): number =>
      Math.round((10 * sumOf(shown, (tally) => tally[round])) / people) / 10;
    if (people === 0) return [];
    return { ...item, people, first: mean('first'), latest: hasFollowUp ? mean('latest') : null };
  });
  return { name, items: results };
}
