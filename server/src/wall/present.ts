import type { Comment, Post } from '@brushwork/contracts/api/wall';
import { hasRole, PARTICIPANT_ROLES } from '@brushwork/contracts/roles';
import { type LocationTree, locationTree } from '../locations/tree';
import { isWallExpert, rightsOver } from '../moderation/rights';
import { onlyRow } from '../platform/database/database';
import { presentPerson } from '../users/present';
import { commentsOn, type Liker, likersOf, taggedIn } from './attachments';
import { type PostRow, requirePost } from './find-post';
import { postablesOf } from './postables';
import { type Reader, takesPart } from './reader';

const REDACTED = { user_id: null, user: null, content: '', content_html: '', is_edited: false };

const NO_ATTACHMENTS = {
  photo: null,
  tagged_users: [],
  postable_type: null,
  postable_id: null,
  postable: null,
  posts: [],
  reply_count: 0,
};

interface Context {
  reader: Reader;
  likers: Map<number, Liker[]>;
  /** Undefined where the promotion does not show locations. */
  locations: LocationTree | undefined;
}

function presentComment({ post, author, followerId }: PostRow, context: Context): Comment {
  const { reader, locations } = context;
  const rights = rightsOver(reader, post, author);
  const likers = context.likers.get(post.id) ?? [];
  const isOwn = author.id === reader.user.id;
  const isComment = post.wallable_type !== 'Promotion';
  const isMember = hasRole(author.role, PARTICIPANT_ROLES);

  // Written out: adding to a spread is several times slower, which shows on a page of posts.
  const comment: Comment = {
    id: post.id,
    promotion_id: post.promotion_id,
    wallable_type: post.wallable_type,
    wallable_id: post.wallable_id,
    parent_post_id: post.parent_post_id,
    user_id: post.user_id,
    content: post.content,
    content_html: post.content_html,
    is_flagged: post.is_flagged,
    depth: isComment ? 1 : 0,
    user: {
      id: author.id,
      profile: presentPerson(author).profile,
      is_wall_expert: isWallExpert(author),
      is_member: isMember,
      is_followed: reader.commonView?.followeeIds.includes(author.id) ?? followerId !== null,
      location: locations?.byId.get(author.location_id ?? 0)?.name ?? null,
    },
    likes_count: likers[0]?.total ?? 0,
    liked: likers[0]?.user.id === reader.user.id,
    likes: likers.map(({ user }) => ({ user_id: user.id, user })),
    flagged_by: rights.moderate ? post.flagged_by : null,
    can: {
      edit: isOwn && isComment && !post.is_flagged,
      delete: rights.delete,
      report: rights.report,
      unreport: rights.unreport,
      follow: !isOwn && !post.is_flagged && isMember && takesPart(reader),
    },
    is_edited: post.edited_at !== null,
    created_at: post.created_at.toISOString(),
  };
  return rights.view ? comment : { ...comment, ...REDACTED };
}

export async function presentPosts(reader: Reader, rows: PostRow[]): Promise<Post[]> {
  const { promotion } = reader;
  const mayView = ({ post, author }: PostRow): boolean => rightsOver(reader, post, author).view;
  const idsOf = (some: PostRow[]): number[] => some.filter(mayView).map(({ post }) => post.id);
  const wallPosts = rows.filter(({ post }) => post.wallable_type === 'Promotion');

  const comments = await commentsOn(reader, idsOf(wallPosts));
  const tags = await taggedIn(reader, idsOf(wallPosts));
  const postables = await postablesOf(
    reader,
    wallPosts.map(({ post }) => post),
  );
  const context = {
    reader,
    likers: await likersOf(reader, idsOf(rows.concat(...comments.values()))),
    locations: promotion.flags.is_location_displayed ? await locationTree(promotion.id) : undefined,
  };

  return rows.map((row) => {
    const presented = presentComment(row, context);
    if (!mayView(row)) return { ...presented, ...NO_ATTACHMENTS };
    const { id, postable_type, postable_id } = row.post;
    const replies = comments.get(id) ?? [];
    return Object.assign(presented, {
      photo: row.photo && { ...row.photo, url: `/api/posts/${id}/photo` },
      tagged_users: tags.get(id) ?? [],
      postable_type,
      postable_id,
      postable:
        postables.find((item) => item.type === postable_type && item.id === postable_id) ?? null,
      posts: replies.map((reply) => presentComment(reply, context)),
      reply_count: replies[0]?.tally ?? 0,
    });
  });
}

export async function readPost(reader: Reader, id: number): Promise<Post> {
  return onlyRow(await presentPosts(reader, [await requirePost(reader, id)]));
}
