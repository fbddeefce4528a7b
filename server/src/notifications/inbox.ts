import type { Notification } from '@brushwork/contracts/api/notifications';
import { and, count, desc, eq, inArray, ne, not, or, type SQL, sql } from 'drizzle-orm';
import type { PageWindow } from '../http/paging';
import type { Visitor } from '../http/visitor';
import { db, onlyRow, prepared } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { notifications } from './tables';

/** Each mark includes those before it. */
const MARKS = {
  seen: { seen: true },
  read: { seen: true, read: true },
  cleared: { seen: true, read: true, cleared: true },
};

type Reader = Pick<Visitor, 'impersonatorId'> & { user: { id: number } };

/** News of a message says who wrote it, so it is for its owner in person. */
const isShownTo = ({ user, impersonatorId }: Reader): SQL | undefined =>
  and(
    eq(notifications.user_id, user.id),
    impersonatorId ? ne(notifications.type, 'message') : undefined,
  );

export async function listNotifications(
  reader: Reader,
  filter: 'all' | 'unread',
  { limit, offset }: PageWindow,
): Promise<{ items: Notification[]; total: number }> {
  const isListed = and(
    isShownTo(reader),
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
  reader: Reader,
  { ids, key }: { ids: number[] | 'all'; key?: string },
  mark: keyof typeof MARKS,
): Promise<void> {
  const hasKey = key === undefined ? undefined : eq(notifications.key, key);
  const changed = await db()
    .update(notifications)
    .set(MARKS[mark])
    .where(
      and(
        isShownTo(reader),
        not(notifications[mark]),
        ids === 'all' ? undefined : or(inArray(notifications.id, ids), hasKey),
      ),
    )
    .returning({ id: notifications.id });
  if (changed.length > 0) push(rooms.user(reader.user.id), 'notifications.changed', {});
}

const unseenStatement = prepared((database) =>
  database
    .select({ unseen: count() })
    .from(notifications)
    .where(and(eq(notifications.user_id, sql.placeholder('userId')), not(notifications.seen)))
    .prepare('unseen_notifications'),
);

export async function countUnseen(reader: Reader): Promise<number> {
  if (reader.impersonatorId) {
    return db().$count(notifications, and(isShownTo(reader), not(notifications.seen)));
  }
  return onlyRow(await unseenStatement().execute({ userId: reader.user.id })).unseen;
}
