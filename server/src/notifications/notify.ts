import type { NotificationContent } from '@brushwork/contracts/notifications';
import { and, eq, inArray, like, or, type SQL, sql } from 'drizzle-orm';
import { now } from '../platform/clock';
import { db } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { users } from '../users/tables';
import { notifications } from './tables';

export interface NewNotification extends NotificationContent {
  /** Whom it is for. One statement serves any number. */
  userId: number | readonly number[];
  /** Who caused it, if anyone. Nobody is told of their own action. */
  actorId?: number;
}

/** Gives it to every user who meets a condition. One with the same key is replaced, and is new again. */
async function store(
  { type, key, title, message, link }: NotificationContent,
  recipients: SQL | undefined,
): Promise<void> {
  await db().execute(sql`
    insert into ${notifications} (user_id, type, key, title, message, link, created_at)
    select ${users.id}, ${type}, ${key}, ${title}, ${message}, ${link ?? null},
      ${now().toISOString()}::timestamptz
    from ${users} where ${recipients} order by ${users.id}
    on conflict (user_id, key) do update set
      type = excluded.type, title = excluded.title, message = excluded.message,
      link = excluded.link, created_at = excluded.created_at,
      seen = false, read = false, cleared = false`);
}

/** Stores a notification in the caller's transaction. Open tabs hear of it after the commit. */
export async function notify({ userId, actorId, ...content }: NewNotification): Promise<void> {
  const userIds = [userId].flat().filter((id) => id !== actorId);
  if (userIds.length === 0) return;
  await store(content, inArray(users.id, userIds));
  const roomOf = content.type === 'message' ? rooms.inPerson : rooms.user;
  for (const id of userIds) {
    push(roomOf(id), 'notification.received', content);
    push(roomOf(id), 'notifications.changed', {});
  }
}

/**
 * Tells all of a promotion's members, with one statement and one push. `among` is a condition on
 * `users` that narrows them, such as to a location. Give each notice a key of its own.
 */
export async function notifyPromotion(
  promotionId: number,
  content: NotificationContent,
  among?: SQL,
): Promise<void> {
  const recipients = and(eq(users.promotion_id, promotionId), among);
  await store(content, recipients);
  if (!among) return push(rooms.promotion(promotionId), 'notification.received', content);
  for (const { id } of await db().select({ id: users.id }).from(users).where(recipients)) {
    push(rooms.user(id), 'notification.received', content);
  }
}

/**
 * Removes the notifications about a subject that has gone: those with its key, and those under it.
 * So `post:12` also takes `post:12:comment:40`. With a user, only theirs go.
 */
export async function withdrawNotifications(key: string, userId?: number): Promise<void> {
  const isUnder = like(notifications.key, `${key.replace(/[\\%_]/g, '\\$&')}:%`);
  const isTheirs = userId === undefined ? undefined : eq(notifications.user_id, userId);
  const removed = await db()
    .delete(notifications)
    .where(and(or(eq(notifications.key, key), isUnder), isTheirs))
    .returning({ user_id: notifications.user_id });
  for (const id of new Set(removed.map(({ user_id }) => user_id))) {
    push(rooms.user(id), 'notifications.changed', {});
  }
}
