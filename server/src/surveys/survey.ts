import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { inherited } from '../promotions/inheritance';
import { surveyItems, surveys } from './tables';

export interface SurveySetUp {
  name: string;
  introduction: string;
  /** Empty when the promotion has no survey. */
  items: { id: number; text: string }[];
}

/** A promotion's survey, without its hidden items. Whoever changes it calls `clearCaches`. */
export const surveyOf = cached('survey', async (promotionId: number): Promise<SurveySetUp> => {
  const versions = await inherited(promotionId, surveys, (inLineage) =>
    db().select().from(surveys).where(inLineage),
  );
  const items = await inherited(promotionId, surveyItems, (inLineage) =>
    db().select().from(surveyItems).where(inLineage),
  );
  const survey = versions.findLast(({ hidden }) => !hidden);
  return {
    name: survey?.name ?? 'Survey',
    introduction: survey?.introduction ?? '',
    items: survey
      ? items.filter(({ hidden }) => !hidden).map(({ id, text }) => ({ id, text }))
      : [],
  };
});
