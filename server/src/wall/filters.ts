import type { FeedQuery } from '@brushwork/contracts/api/wall';
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { follows } from '../follows/tables';
import { isFriendOf } from '../friends/friends';
import { idsWithin, locationTree, topLevelOf } from '../locations/tree';
import { db } from '../platform/database/database';
import { forbidden } from '../platform/errors';
import { users } from '../users/tables';
import type { Reader } from './reader';
import { posts, postTags } from './tables';
import { isOwn, isReadable } from './visibility';

function requireFeature(isOn: boolean): void {
  if (!isOn) throw forbidden('This feature is not part of your program.');
}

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
      requireFeature(promotion.flags.is_buddy_feature_displayed);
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
      requireFeature(promotion.flags.is_location_displayed);
      const tree = await locationTree(promotion.id);
      const top = topLevelOf(tree, user.location_id)?.id ?? null;
      return inArray(users.location_id, idsWithin(tree, top));
    }
  }
}

/** Every word must be in the text or its author's name. Phones type a curly apostrophe. */
function bySearch(search: string): SQL | undefined {
  const fold = (text: SQL): SQL => sql`lower(translate(${text}, '‘’', ''''''))`;
  const whole = fold(
    sql`concat_ws(' ', ${posts.content}, ${users.first_name}, ${users.last_name})`,
  );
  const words = search.split(/\s+/).filter(Boolean);
  return and(...words.map((word) => sql`strpos(${whole}, ${fold(sql`${word}::text`)}) > 0`));
}

/** A match would give away who wrote a flagged post, or what it says, so those are left out. */
export async function matchesQuery(reader: Reader, query: FeedQuery): Promise<SQL | undefined> {
  const narrowing = and(await byFilter(reader, query), bySearch(query.query ?? ''));
  return narrowing && and(narrowing, isReadable(reader));
}
