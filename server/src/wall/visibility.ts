import { and, eq, exists, inArray, isNotNull, ne, not, or, type SQL, sql } from 'drizzle-orm';
import { notBlockedWith } from '../blocks/blocks';
import { isFriendOf } from '../friends/friends';
import { isInRemit } from '../moderation/remit';
import { EXPERT_ROLES } from '../moderation/rights';
import { db } from '../platform/database/database';
import { users } from '../users/tables';
import { works } from '../works/tables';
import { type Reader, seesFriendsOnly } from './reader';
import { posts } from './tables';

// These conditions are for a query of `posts` that is joined to its authors in `users`.

export const isOwn = ({ user }: Reader): SQL => eq(posts.user_id, user.id);

/** Not flagged, or else the reader's to view all the same. */
export function isReadable(reader: Reader): SQL | undefined {
  return or(not(posts.is_flagged), isOwn(reader), isInRemit(reader.remit, posts.user_id));
}

/** An automatic post shows only while its work does. */
function hasNoHiddenWork(): SQL | undefined {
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
function isFromCircle(reader: Reader): SQL | undefined {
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
export function isListedFor(reader: Reader): SQL | undefined {
  return and(
    eq(posts.promotion_id, reader.promotion.id),
    // Blocking a moderator does not hide a reported post from them.
    or(
      notBlockedWith(reader.user.id, posts.user_id),
      and(posts.is_flagged, isInRemit(reader.remit, posts.user_id)),
    ),
    hasNoHiddenWork(),
    seesFriendsOnly(reader) ? isFromCircle(reader) : undefined,
  );
}
