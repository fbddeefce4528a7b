import { and, eq, inArray, isNull, notExists, or, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { announceChange, notificationKey } from '../friends/announce';
import { friendships } from '../friends/tables';
import { mailMessages } from '../mail/tables';
import { withdrawNotifications } from '../notifications/notify';
import { notifications } from '../notifications/tables';
import { db } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { supportRequests } from '../support/tables';
import { type UserRecord, users } from '../users/tables';
import { hint, keyOf } from '../wall/announce';
import { postLikes, posts } from '../wall/tables';
import { works } from '../works/tables';
import { mentions, withoutName } from './mentions';

/* What a person leaves in other people's records, where no foreign key leads. */

/** Staff work in every promotion. */
const isNear = ({ promotion_id }: UserRecord, column: AnyPgColumn): SQL | undefined =>
  promotion_id ? or(eq(column, promotion_id), isNull(column)) : undefined;

async function clearWall({ id }: UserRecord): Promise<void> {
  const liked = await db()
    .select({ post: posts })
    .from(postLikes)
    .innerJoin(posts, eq(posts.id, postLikes.post_id))
    .where(eq(postLikes.user_id, id));
  for (const { post } of liked) await withdrawNotifications(`${keyOf(post)}:like:${id}`);

  const theirWorks = db().select({ id: works.id }).from(works).where(eq(works.user_id, id));
  const isOnTheirWork = and(
    eq(posts.wallable_type, 'Work'),
    inArray(posts.wallable_id, theirWorks),
  );
  for (const post of await db()
    .delete(posts)
    .where(or(eq(posts.user_id, id), isOnTheirWork))
    .returning()) {
    await withdrawNotifications(keyOf(post));
    hint('post.changed', post);
  }
  for (const table of [posts, works]) {
    await db().execute(sql`update ${table} set reported_by = array_remove(reported_by, ${id})
      where ${id} = any(reported_by)`);
  }
}

async function endFriendships({ id }: UserRecord): Promise<void> {
  const ended = await db()
    .delete(friendships)
    .where(or(eq(friendships.friender_id, id), eq(friendships.friendee_id, id)))
    .returning();
  for (const friendship of ended) {
    await withdrawNotifications(notificationKey(friendship));
    if (friendship.friendee_id) announceChange(friendship.friender_id, friendship.friendee_id);
  }
}

async function rewordNotifications(user: UserRecord): Promise<void> {
  const { title, message, user_id } = notifications;
  const neighbours = db()
    .select({ id: users.id })
    .from(users)
    .where(isNear(user, users.promotion_id));
  const changed = await db()
    .update(notifications)
    .set({ title: withoutName(title, user), message: withoutName(message, user) })
    .where(and(inArray(user_id, neighbours), or(mentions(title, user), mentions(message, user))))
    .returning({ user_id });
  for (const id of new Set(changed.map((row) => row.user_id))) {
    push(rooms.user(id), 'notifications.changed', {});
  }
}

/** Anybody can choose any name, so a name alone must not stop a message that is yet to be sent. */
async function rewordWaitingMail(user: UserRecord): Promise<void> {
  const { promotion_id, status, subject, text, html } = mailMessages;
  await db()
    .update(mailMessages)
    .set({
      subject: withoutName(subject, user),
      text: withoutName(text, user),
      html: withoutName(html, user),
    })
    .where(and(isNear(user, promotion_id), eq(status, 'queued'), mentions(subject, user)));
}

/** Mail that someone causes names them in its subject. Their own goes by its foreign key. */
async function deleteMail(user: UserRecord): Promise<void> {
  const { promotion_id, to, reply_to, subject } = mailMessages;
  // The address may have another account, and whoever typed it here may not even own it.
  const otherAccount = db()
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.id, mailMessages.user_id), eq(users.email, user.email)));
  await db()
    .delete(mailMessages)
    .where(
      and(
        isNear(user, promotion_id),
        or(eq(to, user.email), eq(reply_to, user.email), mentions(subject, user)),
        notExists(otherAccount),
      ),
    );
  const isTheirs = and(eq(supportRequests.email, user.email), isNull(supportRequests.user_id));
  await db()
    .delete(supportRequests)
    .where(and(isTheirs, isNear(user, supportRequests.promotion_id)));
}

export async function removeTraces(user: UserRecord): Promise<void> {
  await clearWall(user);
  await endFriendships(user);
  await rewordNotifications(user);
  await rewordWaitingMail(user);
  await deleteMail(user);
}
