import { isDeepStrictEqual } from 'node:util';
import type {
  ActivityChanges,
  ActivityFilter,
  ActivityRow,
  EditableActivity,
  EditableCategory,
  NewActivity,
} from '@brushwork/contracts/api/activity-editing';
import type { Outcome } from '@brushwork/contracts/api/program-editing';
import { ACTIVITY_LIMITS } from '@brushwork/contracts/program';
import { matcherFor } from '@brushwork/contracts/text-search';
import { and, eq, isNotNull } from 'drizzle-orm';
import { categoriesOf } from '../activities/catalogue';
import { type ActivityRecord, activities, userActivities } from '../activities/tables';
import { noteForAudit } from '../audit/record';
import { weekCount } from '../calendar/program';
import type { Editor } from '../content-editing/edit-content';
import { type InheritedItems, inheritedItems } from '../editing/inherited-items';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { acceptRichText } from '../editing/rich-text';
import { adoptImage } from '../editing/site-images';
import { twinAmong } from '../editing/twins';
import { entryActivities } from '../entries/tables';
import { imageOf } from '../files/addresses';
import { db } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { promotionById } from '../promotions/queries';
import { correctIndex, NO_QUIZ, requireSoundQuiz } from './quiz';
import { type Withdrawable, withdraw } from './withdraw';

/** All but an activity's place and visibility: what only its own promotion can change. */
type Wording = Omit<ActivityChanges, 'week_available' | 'sequence' | 'hidden'>;

const ACTIVITY: Withdrawable = {
  table: activities,
  label: 'Activity',
  usedIn: [userActivities.activity_id, entryActivities.activity_id],
};

const itemsOf = (promotionId: number): InheritedItems<ActivityRecord> =>
  inheritedItems(activities, promotionId, ACTIVITY.label);

const lockName = (promotionId: number): string => `activities:${promotionId}`;

/** By week, then by sequence. */
export async function activitiesForEditing(
  promotionId: number,
  { category, wk, search }: ActivityFilter,
): Promise<ActivityRow[]> {
  const matches = matcherFor(search ?? '');
  return (await itemsOf(promotionId).list())
    .filter((item) => matches([item.name]))
    .filter((item) => !category || item.category === category)
    .filter((item) => !wk || item.week_available === wk)
    .sort((a, b) => a.week_available - b.week_available)
    .map((item) => ({ ...item, image: imageOf(item.image_file_id) }));
}

export async function activityForEditing(
  promotionId: number,
  id: number,
): Promise<EditableActivity> {
  const item = await itemsOf(promotionId).get(id);
  return { ...withRevision(item), image: imageOf(item.image_file_id) };
}

export async function categoriesForEditing(promotionId: number): Promise<EditableCategory[]> {
  const promotion = await promotionById(promotionId);
  const lastWeek = promotion.is_default ? ACTIVITY_LIMITS.lastWeek : weekCount(promotion);
  const shown = (await itemsOf(promotionId).list()).filter(({ hidden }) => !hidden);
  return (await categoriesOf(promotionId)).map((category) => {
    const count = shown.filter((item) => item.category === category.key).length;
    return { ...category, next_week: Math.min(count + 1, lastWeek) };
  });
}

async function requireCategory(promotionId: number, key: string): Promise<EditableCategory> {
  const category = (await categoriesForEditing(promotionId)).find((one) => one.key === key);
  if (!category) throw invalid("That category is hidden, or doesn't exist.", 'category');
  return category;
}

async function accepted(userId: number, wording: Wording): Promise<Wording> {
  await adoptImage(userId, wording.image_file_id, 'image_file_id');
  if (!wording.content) return wording;
  return { ...wording, content: await acceptRichText(userId, wording.content, 'content') };
}

export async function addActivity(
  { userId, promotionId }: Editor,
  { week_available, sequence = 1, hidden, ...wording }: NewActivity,
): Promise<EditableActivity> {
  const items = itemsOf(promotionId);
  await lockForEditing(lockName(promotionId));
  const { next_week } = await requireCategory(promotionId, wording.category);
  requireSoundQuiz({ ...NO_QUIZ, ...wording });
  noteForAudit({ about: wording.name });

  const values = { ...(await accepted(userId, wording)), week_available, hidden };
  const twin = twinAmong(await items.list(), { ...values, sequence, provenance: 'own' });
  if (twin) return activityForEditing(promotionId, twin.id);

  const { id } = await items.add(
    { ...values, sequence, week_available: week_available ?? next_week },
    ACTIVITY_LIMITS.perPromotion,
  );
  return activityForEditing(promotionId, id);
}

function requireSameWording(current: EditableActivity, wording: Wording): void {
  const changed = Object.entries(wording).find(
    ([field, value]) => !isDeepStrictEqual(Reflect.get(current, field), value),
  );
  if (changed) {
    throw invalid('Only the week and sequence of an inherited activity can change.', changed[0]);
  }
}

/** Also rewords the copies in which heirs keep their week and sequence. */
async function reword(userId: number, current: EditableActivity, wording: Wording): Promise<void> {
  const quiz = { ...current, ...wording };
  requireSoundQuiz(quiz);
  if (Object.keys(wording).length === 0) return;
  const columns = await accepted(userId, wording);
  await db().update(activities).set(columns).where(eq(activities.origin_id, current.id));
  await itemsOf(current.promotion_id).change(current.id, columns);

  // Those who passed the quiz are shown the right answer by its position.
  const position = correctIndex(quiz);
  if (position >= 0 && position !== correctIndex(current)) {
    await db()
      .update(userActivities)
      .set({ answer_idx: position })
      .where(and(eq(userActivities.activity_id, current.id), isNotNull(userActivities.answer_idx)));
  }
}

export async function changeActivity(
  { userId, promotionId }: Editor,
  id: number,
  changes: ActivityChanges & { revision?: string },
): Promise<EditableActivity> {
  const { revision, week_available, sequence, hidden, ...wording } = changes;
  const load = (): Promise<EditableActivity> => activityForEditing(promotionId, id);
  const current = await beginEdit(lockName(promotionId), revision, load);
  const { name, category } = { ...current, ...wording };
  noteForAudit({ about: name });

  const isRestored = current.hidden && hidden === false;
  if (isRestored || category !== current.category) await requireCategory(promotionId, category);
  if (current.provenance === 'own') await reword(userId, current, wording);
  else requireSameWording(current, wording);
  await itemsOf(promotionId).change(id, { week_available, sequence, hidden });
  return load();
}

export async function deleteActivity(promotionId: number, id: number): Promise<Outcome> {
  await lockForEditing(lockName(promotionId));
  return withdraw(ACTIVITY, promotionId, id);
}
