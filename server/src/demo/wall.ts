import { and, eq, isNull, lt, or, sql } from 'drizzle-orm';
import { addDays } from '../calendar/days';
import { follow } from '../follows/follows';
import { notifications } from '../notifications/tables';
import { atInstant, now } from '../platform/clock';
import { db, onlyRow } from '../platform/database/database';
import type { PromotionRecord } from '../promotions/queries';
import { listedRecipes } from '../recipes/catalogue';
import { type UserRecord, users } from '../users/tables';
import { onPost } from '../wall/find-post';
import { asReader, type Reader } from '../wall/reader';
import { postLikes, posts } from '../wall/tables';
import { writePost } from '../wall/write-post';
import { demoEmail } from './accounts';
import { onDay } from './acting';
import { createDice } from './dice';
import { demoPromotion, seededOn } from './promotions';
import { type Scene, WALL_SCRIPT } from './wall-script';

const MINUTES_BETWEEN_COMMENTS = 23;
const AUTOMATIC_POSTS_KEPT = 4;
const UNREAD_DAYS = 3;

type Find = (account: string) => Promise<Reader>;

/** Every finished painting has announced itself, which would bury what people have to say. */
async function thinAutomaticPosts({ id }: PromotionRecord): Promise<void> {
  const automatic = and(eq(posts.promotion_id, id), eq(posts.postable_type, 'Work'));
  await db().execute(sql`
    delete from ${posts} where ${automatic} and id not in (
      select distinct on (part) id from (
        select id, ntile(${AUTOMATIC_POSTS_KEPT}) over (order by created_at, id) as part
        from ${posts} where ${automatic}
      ) parts order by part, id)`);
}

/** People have kept up with all but the last few days. */
async function readOldNews(): Promise<void> {
  const cutOff = new Date(now().getTime() - UNREAD_DAYS * 24 * 60 * 60_000);
  await db()
    .update(notifications)
    .set({ seen: true, read: true })
    .where(and(eq(notifications.type, 'wall_post'), lt(notifications.created_at, cutOff)));
}

async function play(scene: Scene, find: Find, fans: UserRecord[]): Promise<void> {
  const author = await find(scene.by);
  const recipe = (await listedRecipes()).find(({ title }) => title === scene.recipe);
  const tagged = await Promise.all((scene.tags ?? []).map(find));
  const day = addDays(seededOn(author.promotion), -scene.daysAgo);
  const post = await onDay(author, day, scene.time, () =>
    writePost(author, {
      content: scene.text,
      tagged_users: tagged.map(({ user }) => user.id),
      ...(recipe && { postable_type: 'Recipe', postable_id: recipe.id }),
    }),
  );

  for (const [index, [by, content]] of (scene.comments ?? []).entries()) {
    const commenter = await find(by);
    const delay = (index + 1) * MINUTES_BETWEEN_COMMENTS * 60_000;
    await atInstant(new Date(post.created_at.getTime() + delay), () =>
      writePost(commenter, { content, ...onPost(post.id) }),
    );
  }

  // Likes go straight in: through the wall, each would cost nine queries and a notification.
  const likes = fans
    .filter(({ id }) => id !== author.user.id)
    .slice(0, scene.likes)
    .map(({ id }) => ({ post_id: post.id, user_id: id, created_at: post.created_at }));
  if (likes.length > 0) await db().insert(postLikes).values(likes);
}

/** Runs after the friendships are made, since only friends can be tagged. */
export async function addWallHistory(): Promise<void> {
  const dice = createDice(1);
  const promotion = await demoPromotion('demo');
  const everyone = await db()
    .select()
    .from(users)
    .where(or(eq(users.promotion_id, promotion.id), isNull(users.promotion_id)))
    .orderBy(users.id);
  const regulars = everyone.filter((user) => user.promotion_id && user.flags.has_seen_tutorial);
  const find: Find = (account) =>
    asReader({
      user: onlyRow(everyone.filter(({ email }) => email === demoEmail(account))),
      promotion,
    });

  await thinAutomaticPosts(promotion);
  for (const scene of WALL_SCRIPT) await play(scene, find, dice.shuffle(regulars));
  await readOldNews();
  for (const account of ['maya.rosen', 'rosa.delgado']) {
    await follow(await find('participant'), (await find(account)).user.id);
  }
}
