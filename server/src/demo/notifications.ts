import { desc } from 'drizzle-orm';
import { markNotifications } from '../notifications/inbox';
import { notifications } from '../notifications/tables';
import { db } from '../platform/database/database';

const LEFT_UNREAD = 3;

/** People who visit most days have read all but their latest few. */
export async function readOldNotifications(): Promise<void> {
  const all = await db()
    .select({ id: notifications.id, userId: notifications.user_id })
    .from(notifications)
    .orderBy(desc(notifications.created_at));

  for (const userId of new Set(all.map((row) => row.userId))) {
    const ids = all
      .filter((row) => row.userId === userId)
      .map(({ id }) => id)
      .slice(LEFT_UNREAD);
    if (ids.length > 0) await markNotifications({ user: { id: userId } }, { ids }, 'read');
  }
}
