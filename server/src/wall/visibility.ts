import {
  and,
  eq,
  exists,
  inArray,
  isNotNull,
  ne,
  not,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm';
import { blocks } from '../blocks/tables';
import { isFriendOf } from '../friends/friends';
import { isInRemit } from '../moderation/remit';
import { EXPERT_ROLES } from '../moderation/rights';
import { db } from '../platform/database/database';
import { users } from '../users/tables';
import { works } from '../works/tables';
import type { Viewpoint } from './reader';
import { posts } from './tables';

// These conditions are for a query of `posts` that is joined to its authors in `users`. A left
// join is best where no author is selected: PostgreSQL skips it unless a condition needs it.

export const isOwn = ({ user }: Viewpoint): SQL => eq(posts.user_id, user.id);

/** An array of those whom the reader has blocked or is blocked by, read once for a whole query. */
export function blockedWith({ user }: Viewpoint): SQL {
  return sql`array(
    select blocked_id from ${blocks} where blocker_id = ${user.id}
    union all select blocker_id from ${blocks} where blocked_id = ${user.id})`;
}

export const isNotBlocked = (reader: Viewpoint, userId: SQLWrapper): SQL =>
  sql`${userId} <> all(${blockedWith(reader)})`;

/** Not flagged, or else the reader's to view all the same. */
export function isReadable(reader: Viewpoint): SQL | undefined {
  return or(not(posts.is_flagged), isOwn(reader), isInRemit(reader.remit, posts.user_id));
}

/** An automatic post shows only while its work does. */
export function hasNoHiddenWork(): SQL | undefined {
  const isOnShow = and(isNotNull(works.posted_at), not(works.is_flagged));
  return or(
    sql`${posts.postable_type} is distinct from 'Work'`,
    exists(
      db()
        .select({ id: works.id })
        .from(works)
        .where(and(eq(works.id, posts.postable_id), isOnShow)),
    ),
  );
}

/** Comments stay whole on a friends-only wall, or a discussion would make no sense. */
function isFromCircle(reader: Viewpoint): SQL | undefined {
  return or(
    ne(posts.wallable_type, 'Promotion'),
    isOwn(reader),
    isFriendOf(reader.user.id, posts.user_id),
    users.is_wall_expert,
    inArray(users.role, [...EXPERT_ROLES]),
    isInRemit(reader.remit, posts.user_id),
  );
}

/** The posts and comments that have a place on a reader's screen, if only as "flagged". */
export function isListedFor(reader: Viewpoint): SQL | undefined {
  return and(
    eq(posts.promotion_id, reader.promotion.id),
    // Blocking a moderator does not hide a reported post from them.
    or(
      isNotBlocked(reader, posts.user_id),
      and(posts.is_flagged, isInRemit(reader.remit, posts.user_id)),
    ),
    hasNoHiddenWork(),
    reader.isFriendsOnly ? isFromCircle(reader) : undefined,
  );
}
