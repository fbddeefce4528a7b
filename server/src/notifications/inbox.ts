import type { Notification } from '@brushwork/contracts/api/notifications';
import { and, count, desc, eq, inArray, not, or, sql } from 'drizzle-orm';
import type { PageWindow } from '../http/paging';
import { db, onlyRow, prepared } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { notifications } from './tables';

/** Each mark includes those before it. */
const MARKS = {
  seen: { seen: true },
  read: { seen: true, read: true },
  cleared: { seen: true, read: true, cleared: true },
};

export async function listNotifications(
  userId: number,
  filter: 'all' | 'unread',
  { limit, offset }: PageWindow,
): Promise<{ items: Notification[]; total: number }> {
  const isListed = and(
    eq(notifications.user_id, userId),
    not(filter === 'unread' ? notifications.read : notifications.cleared),
  );
  const rows = await db()
    .select()
    .from(notifications)
    .where(isListed)
    .orderBy(desc(notifications.created_at), desc(notifications.id))
    .limit(limit)
    .offset(offset);
  return {
    items: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
    total: await db().$count(notifications, isListed),
  };
}

/** Ids that are not the user's are passed over, as are those that have since been withdrawn. */
export async function markNotifications(
  userId: number,
  { ids, key }: { ids: number[] | 'all'; key?: string },
  mark: keyof typeof MARKS,
): Promise<void> {
  const hasKey = key === undefined ? undefined : eq(notifications.key, key);
  const changed = await db()
    .update(notifications)
    .set(MARKS[mark])
    .where(
      and(
        eq(notifications.user_id, userId),
        not(notifications[mark]),
        ids === 'all' ? undefined : or(inArray(notifications.id, ids), hasKey),
      ),
    )
    .returning({ id: notifications.id });
  if (changed.length > 0) push(rooms.user(userId), 'notifications.changed', {});
}

const unseenStatement = prepared((database) =>
  database
    .select({ unseen: count() })
    .from(notifications)
    .where(and(eq(notifications.user_id, sql.placeholder('userId')), not(notifications.seen)))
    .prepare('unseen_notifications'),
);

export async function countUnseen(userId: number): Promise<number> {
  return onlyRow(await unseenStatement().execute({ userId })).unseen;
}
