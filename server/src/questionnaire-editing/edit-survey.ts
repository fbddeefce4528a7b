import type { EditableSurvey, EditableSurveyItem } from '@brushwork/contracts/api/survey-editing';
import { QUESTIONNAIRE_LIMITS } from '@brushwork/contracts/questionnaires';
import { eq } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { type EditableItem, type InheritedItems, inheritedItems } from '../editing/inherited-items';
import { beginEdit, withRevision } from '../editing/revisions';
import { db } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { surveyItems, surveyRatings, surveys } from '../surveys/tables';

type SurveyRecord = typeof surveys.$inferSelect;
type ItemRecord = typeof surveyItems.$inferSelect;

const surveysOf = (promotionId: number): InheritedItems<SurveyRecord> =>
  inheritedItems(surveys, promotionId, 'Survey');

export const statementsOf = (promotionId: number): InheritedItems<ItemRecord> =>
  inheritedItems(surveyItems, promotionId, 'Statement');

function presentItem({
  id,
  text,
  hidden,
  provenance,
}: EditableItem<ItemRecord>): EditableSurveyItem {
  return { ...withRevision({ id, text, hidden }), provenance };
}

export async function surveyForEditing(
  promotionId: number,
): Promise<EditableSurvey & { id: number }> {
  const survey = (await surveysOf(promotionId).list()).at(-1);
  if (!survey) throw notFound('Survey');
  const { id, name, introduction, hidden, provenance } = survey;
  const items = (await statementsOf(promotionId).list()).map(presentItem);
  return { ...withRevision({ id, name, introduction, hidden }), provenance, items };
}

export async function changeSurvey(
  promotionId: number,
  { revision, ...changes }: Partial<SurveyRecord> & { revision?: string },
): Promise<EditableSurvey> {
  const { id } = await beginEdit(`survey:${promotionId}`, revision, () =>
    surveyForEditing(promotionId),
  );
  noteForAudit({ about: (await surveysOf(promotionId).change(id, changes)).name });
  return surveyForEditing(promotionId);
}

export async function restoreSurvey(promotionId: number): Promise<void> {
  await surveysOf(promotionId).restoreDefault((await surveyForEditing(promotionId)).id);
}

export async function addStatement(promotionId: number, text: string): Promise<EditableSurveyItem> {
  noteForAudit({ about: text });
  return presentItem(
    await statementsOf(promotionId).add({ text, hidden: false }, QUESTIONNAIRE_LIMITS.surveyItems),
  );
}

export async function changeStatement(
  promotionId: number,
  id: number,
  { revision, ...changes }: Partial<ItemRecord> & { revision?: string },
): Promise<EditableSurveyItem> {
  const statements = statementsOf(promotionId);
  await beginEdit(`survey:${promotionId}`, revision, async () =>
    presentItem(await statements.get(id)),
  );
  const item = await statements.change(id, changes);
  noteForAudit({ about: item.text });
  return presentItem(item);
}

export async function deleteStatement(promotionId: number, id: number): Promise<void> {
  const statements = statementsOf(promotionId);
  const { text, provenance } = await statements.get(id);
  noteForAudit({ about: text });
  if (provenance === 'changed') {
    await statements.restoreDefault(id);
    return;
  }
  if (
    provenance === 'own' &&
    (await db().$count(surveyRatings, eq(surveyRatings.item_id, id))) > 0
  ) {
    throw conflict('People have rated this statement. Hide it instead.');
  }
  await statements.remove(id);
}
