import { inArray } from 'drizzle-orm';
import type { Day } from '../calendar/days';
import { db } from '../platform/database/database';
import type { Member } from '../users/member';
import { responsesOf } from './rounds';
import { surveyOf } from './survey';
import { type SurveyResponse, surveyRatings } from './tables';

export interface SurveyComparison {
  name: string;
  /** Null until that round is done. */
  first_taken_on: Day | null;
  latest_taken_on: Day | null;
  /** Ratings run from 1 to 7. Null where the round is not done, or they preferred not to answer. */
  items: { id: number; text: string; first: number | null; latest: number | null }[];
}

/** A member's first and follow-up answers, item by item. It is for their eyes only. */
export async function surveyComparison(member: Member): Promise<SurveyComparison> {
  const { name, items } = await surveyOf(member.promotion.id);
  const responses = await responsesOf(member);
  const responseIds = responses.map(({ id }) => id);
  const ratings = await db()
    .select()
    .from(surveyRatings)
    .where(inArray(surveyRatings.response_id, responseIds));
  const ratingIn = (response: SurveyResponse | undefined, itemId: number): number | null =>
    ratings.find((row) => row.response_id === response?.id && row.item_id === itemId)?.rating ??
    null;

  const [first, latest] = responses;
  return {
    name,
    first_taken_on: first?.taken_on ?? null,
    latest_taken_on: latest?.taken_on ?? null,
    items: items.map((item) => ({
      ...item,
      first: ratingIn(first, item.id),
      latest: ratingIn(latest, item.id),
    })),
  };
}
