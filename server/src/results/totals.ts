import type { Results } from '@brushwork/contracts/api/results';
import { and, eq, isNotNull } from 'drizzle-orm';
import { activitiesOf, categoriesOf } from '../activities/catalogue';
import { entryActivities } from '../entries/tables';
import { levelsOf } from '../levels/levels';
import { db } from '../platform/database/database';
import { summarisePoints } from '../points/summary';
import type { Member } from '../users/member';
import { works } from '../works/tables';
import { longestStreak } from './rules';

export async function resultsOf(member: Member): Promise<Results> {
  const { user, promotion } = member;
  const { total_points, points_per_wk } = await summarisePoints(member);
  const logs = await db()
    .select({ day: entryActivities.recorded_on, activityId: entryActivities.activity_id })
    .from(entryActivities)
    .where(and(eq(entryActivities.user_id, user.id), eq(entryActivities.is_logged, true)));
  const days = logs.map(({ day }) => day);
  const activities = await activitiesOf(promotion.id);
  const levels = await levelsOf(promotion);
  const isFinished = and(eq(works.user_id, user.id), isNotNull(works.completed_on));

  return {
    total_points,
    points_per_wk,
    goal: user.goal ?? promotion.default_goal,
    days_logged: new Set(days).size,
    longest_streak: longestStreak(days),
    activities_logged: logs.length,
    works_completed: await db().$count(works, isFinished),
    categories: (await categoriesOf(promotion.id)).map((category) => ({
      ...category,
      count: logs.filter((log) => activities.get(log.activityId)?.category === category.key).length,
    })),
    levels,
    level: levels.findLast(({ points }) => points <= total_points) ?? null,
  };
}
