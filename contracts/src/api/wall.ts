import { z } from 'zod';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import {
  POSTABLE_TYPES,
  SHAREABLE_TYPES,
  WALL_FILTERS,
  WALL_LIMITS,
  WALL_SORTS,
  WALLABLE_TYPES,
} from '../wall';
import { id, idText, image, instant, nothing, one, text } from './schemas';
import { person } from './users';

const postable = z.object({
  type: z.enum(POSTABLE_TYPES),
  id,
  title: z.string(),
  summary: z.string(),
  image: image.nullable(),
  /** Its page: as a path on the promotion's site, and in full. */
  path: z.string(),
  url: z.string(),
});
export type Postable = z.infer<typeof postable>;

/** A flagged one comes without its words or its author, unless the caller may view it. */
const comment = z.object({
  id,
  promotion_id: id,
  wallable_type: z.enum(WALLABLE_TYPES),
  wallable_id: id,
  parent_post_id: id.nullable(),
  /** 0 for a post and 1 for a comment. */
  depth: z.number(),
  user_id: id.nullable(),
  user: person
    .extend({
      is_wall_expert: z.boolean(),
      /** Whether they take part in the promotion, as staff do not. */
      is_member: z.boolean(),
      is_followed: z.boolean(),
      location: z.string().nullable(),
    })
    .nullable(),
  /** The markdown that was typed, and its sanitised rendering. */
  content: z.string(),
  content_html: z.string(),
  likes_count: z.number(),
  liked: z.boolean(),
  /** The latest few. The caller's own comes first. */
  likes: z.array(z.object({ user_id: id, user: person })),
  is_flagged: z.boolean(),
  /** Sent to moderators only. */
  flagged_by: id.nullable(),
  /** What the caller may do with it. */
  can: z.object({
    edit: z.boolean(),
    delete: z.boolean(),
    report: z.boolean(),
    unreport: z.boolean(),
    follow: z.boolean(),
  }),
  is_edited: z.boolean(),
  created_at: instant,
});
export type Comment = z.infer<typeof comment>;

const post = comment.extend({
  photo: image.extend({ width: z.number(), height: z.number() }).nullable(),
  tagged_users: z.array(person),
  postable_type: z.enum(POSTABLE_TYPES).nullable(),
  postable_id: id.nullable(),
  /** Null too when what was shared has since been taken away. */
  postable: postable.nullable(),
  /** Its newest comments, oldest first. */
  posts: z.array(comment),
  reply_count: z.number(),
});
export type Post = z.infer<typeof post>;

const feedQuery = z.object({
  wallable_type: z.enum(WALLABLE_TYPES).default('Promotion'),
  /** Default: the host's promotion. */
  wallable_id: idText.optional(),
  filter: z.enum(WALL_FILTERS).default('all'),
  /** With the `following` filter, one of the people followed. */
  follow: idText.optional(),
  sort: z.enum(WALL_SORTS).default('newest'),
  query: text('Search', WALL_LIMITS.searchLength).optional(),
  /** Only this post, if it belongs in the list. */
  id: idText.optional(),
  /** The `next_cursor` of the page before. */
  cursor: z.string().max(100).optional(),
  page_size: z.coerce
    .number()
    .int()
    .min(0)
    .max(WALL_LIMITS.maxPageSize)
    .default(WALL_LIMITS.pageSize),
});
export type FeedQuery = z.infer<typeof feedQuery>;

const feed = z.object({
  data: z.array(post),
  meta: z.object({
    total_records: z.number(),
    next_cursor: z.string().nullable(),
    /** The wall is for friends only, and the caller has none. */
    needs_friends: z.boolean(),
  }),
});
export type Feed = z.infer<typeof feed>;

const content = text('Your text', WALL_LIMITS.postLength).trim();

const newPost = z.object({
  content: content.default(''),
  wallable_type: z.enum(WALLABLE_TYPES).default('Promotion'),
  wallable_id: id.optional(),
  /** Makes it a comment on that post, whatever the wallable. */
  parent_post_id: id.nullish(),
  tagged_users: z
    .array(id)
    .max(WALL_LIMITS.tagsPerPost, `You can tag up to ${WALL_LIMITS.tagsPerPost} people.`)
    .default([]),
  postable_type: z.enum(SHAREABLE_TYPES).optional(),
  postable_id: id.optional(),
  /** The id of a file that the caller uploaded. */
  photo: z.uuid().optional(),
  /** Any text of the client's choosing. Sent again, it returns the post that it first made. */
  client_key: text('Client key', 64).min(1).optional(),
});
export type NewPost = z.infer<typeof newPost>;
export type NewPostInput = z.input<typeof newPost>;

const like = z.object({ likeable_id: id, likeable_type: z.literal('Post').default('Post') });

/** On the dashboard host, the promotion is the one that the post or wallable belongs to. */
const access = { who: ROLES, flag: 'is_wall_enabled', anyHost: true } as const;

export const wallRoutes = defineRoutes({
  'GET /api/posts': {
    summary: "A page of a promotion's posts, or of the comments on something",
    access,
    query: feedQuery,
    response: feed,
  },
  'POST /api/posts': {
    summary: 'Write a post or a comment',
    access,
    body: newPost,
    response: one(post),
    status: 201,
  },
  'GET /api/posts/{id}': {
    summary: 'One post or comment',
    access,
    params: { id: 'post' },
    response: one(post),
  },
  'GET /api/posts/{id}/photo': {
    summary: "A post's photo",
    access,
    params: { id: 'post' },
    response: 'file',
  },
  'PUT /api/posts/{id}': {
    summary: "Report or restore a post or comment, or edit the caller's own comment",
    access,
    params: { id: 'post' },
    body: z.object({ is_flagged: z.boolean().optional(), content: content.optional() }),
    response: one(post),
  },
  'DELETE /api/posts/{id}': {
    summary: 'Delete a comment, or a post with its comments',
    access,
    params: { id: 'post' },
    response: nothing,
  },
  'DELETE /api/posts/{id}/tags/{user_id}': {
    summary: "Remove the caller's own tag",
    access,
    params: { id: 'post', user_id: 'self' },
    response: one(post),
  },
  'POST /api/likes': { summary: 'Like a post or comment', access, body: like, response: one(post) },
  'DELETE /api/likes': { summary: 'Take a like back', access, body: like, response: one(post) },
});
export type WallRoutes = typeof wallRoutes;
