import { eq, sql } from 'drizzle-orm';
import { activitiesUpTo } from '../activities/catalogue';
import { stylesOf } from '../art-supplies/supplies';
import { db } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { type Member, todayFor, weekFor } from '../users/member';
import { users } from '../users/tables';

/** How many activities and styles have unlocked since the member was last told. */
export async function countUnlocks(member: Member): Promise<Record<string, number>> {
  const { user, promotion } = member;
  if (todayFor(member) > promotion.ends_on) return {};
  const thisWeek = weekFor(member);
  const activities = await activitiesUpTo(promotion.id, thisWeek);
  const styles = await stylesOf(promotion.id);
  return {
    new_activities: activities.filter((one) => one.week_available > user.activities_seen_week)
      .length,
    new_styles: styles.filter(({ week }) => week > user.styles_seen_week && week <= thisWeek)
      .length,
  };
}

/** Moves on to the weeks given: never back, and never past the current week. */
export async function markUnlocksSeen(
  member: Member,
  { activities = 0, styles = 0 }: { activities?: number; styles?: number },
): Promise<void> {
  const reached = (week: number): number => Math.min(week, weekFor(member));
  await db()
    .update(users)
    .set({
      activities_seen_week: sql`greatest(${users.activities_seen_week}, ${reached(activities)})`,
      styles_seen_week: sql`greatest(${users.styles_seen_week}, ${reached(styles)})`,
    })
    .where(eq(users.id, member.user.id));
  push(rooms.user(member.user.id), 'session.changed', {});
}
