import type { SurveyResults } from '@brushwork/contracts/api/results';

export interface SurveySummary {
  first: number | null;
  latest: number | null;
}

function average(ratings: readonly (number | null)[]): number | null {
  const given = ratings.filter((rating) => rating !== null);
  if (given.length === 0) return null;
  return Math.round((10 * given.reduce((sum, rating) => sum + rating)) / given.length) / 10;
}

/** Each round's average. Where both were answered, it compares only the items that are in both. */
export function summarise(items: SurveyResults['items']): SurveySummary {
  const inBoth = items.filter(({ first, latest }) => first !== null && latest !== null);
  const counted = inBoth.length > 0 ? inBoth : items;
  return {
    first: average(counted.map(({ first }) => first)),
    latest: average(counted.map(({ latest }) => latest)),
  };
}
