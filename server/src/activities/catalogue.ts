import type { ActivityCategory } from '@brushwork/contracts/api/activities';
import { contentIn } from '../content/content';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { inherited } from '../promotions/inheritance';
import { type Member, weekFor } from '../users/member';
import { type ActivityRecord, activities } from './tables';

/** All of a promotion's activities by id, archived ones too, by week and then by sequence. */
export const activitiesOf = cached('activities', async (promotionId: number) => {
  const all = await inherited(promotionId, activities, (inLineage) =>
    db().select().from(activities).where(inLineage),
  );
  all.sort((a, b) => a.week_available - b.week_available);
  return new Map(all.map((activity) => [activity.id, activity]));
});

export async function activitiesUpTo(promotionId: number, week: number): Promise<ActivityRecord[]> {
  const all = [...(await activitiesOf(promotionId)).values()];
  return all.filter((activity) => !activity.hidden && activity.week_available <= week);
}

/** An activity that a member may take up today. */
export async function unlockedActivity(member: Member, id: number): Promise<ActivityRecord> {
  const activity = (await activitiesOf(member.promotion.id)).get(id);
  if (!activity || activity.hidden) throw notFound('Activity');
  if (activity.week_available > weekFor(member)) {
    throw conflict(`This activity unlocks in week ${activity.week_available}.`);
  }
  return activity;
}

export async function categoriesOf(promotionId: number): Promise<ActivityCategory[]> {
  const items = await contentIn(promotionId, 'activity_categories');
  return items.map(({ key, title }) => ({ key, display: title }));
}
