import { and, eq, inArray } from 'drizzle-orm';
import { activities } from '../activities/tables';
import { frames, libraryPictures } from '../art-supplies/tables';
import { badges } from '../badges/tables';
import { behaviors } from '../behaviors/tables';
import { customContent } from '../content/tables';
import { customPrompts, evaluationDefinitions } from '../evaluations/tables';
import { levels } from '../levels/tables';
import { db } from '../platform/database/database';
import { profileImages } from '../profiles/tables';
import { surveyItems, surveys } from '../surveys/tables';

const INHERITABLE_TABLES = [
  activities,
  badges,
  behaviors,
  customContent,
  customPrompts,
  evaluationDefinitions,
  frames,
  levels,
  libraryPictures,
  profileImages,
  surveyItems,
  surveys,
];

/** A changed copy would outlive the item that it stands for, with no default to go back to. */
export async function dropCopiesOfParent(promotionId: number, parentId: number): Promise<void> {
  for (const table of INHERITABLE_TABLES) {
    const ofParent = db()
      .select({ id: table.id })
      .from(table)
      .where(eq(table.promotion_id, parentId));
    await db()
      .delete(table)
      .where(and(eq(table.promotion_id, promotionId), inArray(table.origin_id, ofParent)));
  }
}
