import type { FeedQuery } from '@brushwork/contracts/api/wall';
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { follows } from '../follows/tables';
import { isFriendOf } from '../friends/friends';
import { requireFlag } from '../http/access';
import { idsWithin, locationTree, topLevelOf } from '../locations/tree';
import { db } from '../platform/database/database';
import { hasEveryWord } from '../platform/database/text-search';
import { users } from '../users/tables';
import type { Reader } from './reader';
import { posts, postTags } from './tables';
import { isOwn, isReadable } from './visibility';

async function byFilter(reader: Reader, { filter, follow }: FeedQuery): Promise<SQL | undefined> {
  const { user, promotion } = reader;
  switch (filter) {
    case 'all':
      return undefined;
    case 'my':
      return isOwn(reader);
    case 'tagged':
      return inArray(
        posts.id,
        db().select({ id: postTags.post_id }).from(postTags).where(eq(postTags.user_id, user.id)),
      );
    case 'friends':
      requireFlag(promotion, 'is_buddy_feature_displayed');
      return isFriendOf(user.id, posts.user_id);
    case 'following': {
      const chosen = follow ? eq(follows.followee_id, follow) : undefined;
      const followed = db()
        .select({ id: follows.followee_id })
        .from(follows)
        .where(and(eq(follows.user_id, user.id), chosen));
      return inArray(posts.user_id, followed);
    }
    case 'location': {
      requireFlag(promotion, 'is_location_displayed');
      const tree = await locationTree(promotion.id);
      const top = topLevelOf(tree, user.location_id)?.id ?? null;
      return inArray(users.location_id, idsWithin(tree, top));
    }
  }
}

/** Every word must be in the text or its author's name. Phones type a curly apostrophe. */
function bySearch(search: string): SQL | undefined {
  const fold = (text: SQL | string): SQL<string> =>
    sql`lower(translate(${text}::text, '‘’', ''''''))`;
  const whole = fold(
    sql`concat_ws(' ', ${posts.content}, ${users.first_name}, ${users.last_name})`,
  );
  return hasEveryWord(whole, search, fold);
}

/** A match would give away who wrote a flagged post, or what it says, so those are left out. */
export async function matchesQuery(reader: Reader, query: FeedQuery): Promise<SQL | undefined> {
  const narrowing = and(await byFilter(reader, query), bySearch(query.query ?? ''));
  return narrowing && and(narrowing, isReadable(reader));
}
