import type { MailChoice } from '@brushwork/contracts/subscriptions';
import { EXPERT_PATH } from '@brushwork/contracts/wall';
import { inArray } from 'drizzle-orm';
import { notify } from '../notifications/notify';
import { db } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { promotionOrigin } from '../promotions/hosts';
import { mailMember } from '../subscriptions/mail-member';
import type { Member } from '../users/member';
import { fullName } from '../users/present';
import { users } from '../users/tables';
import { excerptOf } from './markdown';
import { takesPart } from './reader';
import type { PostRecord } from './tables';

/** Tells open screens which post to fetch. Whether each may see it is decided when they do. */
export function hint(name: 'post.created' | 'post.changed', post: PostRecord): void {
  const { id: post_id, wallable_type, wallable_id } = post;
  for (const room of [rooms.promotion(post.promotion_id), rooms.dashboardExperts]) {
    push(room, name, { post_id, wallable_type, wallable_id });
  }
}

/** Every notification about a post, its comments and their likes has a key that starts with its. */
export function keyOf({ id, wallable_type, wallable_id }: PostRecord): string {
  if (wallable_type === 'Promotion') return `post:${id}`;
  return `${wallable_type.toLowerCase()}:${wallable_id}:comment:${id}`;
}

/** Staff have no wall or gallery of their own, so their links lead to the expert's. */
function pathTo(post: PostRecord, recipient: Member): string {
  const { id, wallable_id } = post;
  const isStaff = !takesPart(recipient);
  const wall = isStaff ? EXPERT_PATH : '/wall';
  switch (post.wallable_type) {
    case 'Promotion':
      return `${wall}/post/${id}`;
    case 'Post':
      return `${wall}/post/${wallable_id}?reply=${id}`;
    case 'Work':
      return isStaff
        ? `${wall}/galleries/${post.promotion_id}?work=${wallable_id}`
        : `/art-gallery/all?work=${wallable_id}`;
    default:
      return `/${post.wallable_type.toLowerCase()}/${wallable_id}`;
  }
}

interface News {
  /** Follows the actor's name: "liked your post". */
  deed: string;
  /** Added to the post's own key. */
  keySuffix?: string;
  /** The preference that lets it be mailed too. */
  mail?: MailChoice;
}

/** Tells people what someone did with a post or comment. Nobody is told of their own action. */
export async function tell(
  { user: actor, promotion }: Member,
  userIds: number[],
  post: PostRecord,
  { deed, keySuffix = '', mail }: News,
): Promise<void> {
  const others = userIds.filter((id) => id !== actor.id);
  if (others.length === 0) return;
  const title = `${fullName(actor)} ${deed}`;
  const message = excerptOf(post.content);
  const key = keyOf(post) + keySuffix;

  for (const user of await db().select().from(users).where(inArray(users.id, others))) {
    const recipient = { user, promotion };
    const link = pathTo(post, recipient);
    await notify({ userId: user.id, type: 'wall_post', key, title, message, link });
    if (!mail || !takesPart(recipient)) continue;
    await mailMember(recipient, mail, {
      subject: title,
      heading: title,
      paragraphs: [message],
      action: { label: 'Read and reply', url: promotionOrigin(promotion) + link },
    });
  }
}
