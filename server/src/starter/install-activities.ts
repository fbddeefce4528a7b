import { activities } from '../activities/tables';
import { db } from '../platform/database/database';
import { defaultPromotion } from '../promotions/queries';
import { STARTER_ACTIVITY_CATEGORIES } from './activities';
import { installImage } from './images';
import { installContent } from './install-content';

export async function installActivities(): Promise<void> {
  await installContent(
    'activity_categories',
    STARTER_ACTIVITY_CATEGORIES.map(({ key, name, description }) => ({
      key,
      title: name,
      summary: description,
    })),
  );

  const { id: promotion_id } = await defaultPromotion();
  for (const [position, category] of STARTER_ACTIVITY_CATEGORIES.entries()) {
    for (const [index, { key, correctIndex, answers, ...text }] of category.activities.entries()) {
      await db()
        .insert(activities)
        .values({
          ...text,
          promotion_id,
          category: category.key,
          sequence: position + 1,
          week_available: index + 1,
          answers: [...answers],
          correct_answer: answers[correctIndex],
          image_file_id: await installImage(`activities/${key}`),
        });
    }
  }
}
