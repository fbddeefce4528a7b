/** What a post is written on. On anything but a promotion, it is a comment. */
export const WALLABLE_TYPES = ['Promotion', 'Post', 'Work', 'Recipe', 'Tip'] as const;
export type WallableType = (typeof WALLABLE_TYPES)[number];

export interface Wallable {
  wallable_type: WallableType;
  wallable_id: number;
}

/** All that the socket says about a post or comment. */
export interface PostHint extends Wallable {
  post_id: number;
}

export const SHAREABLE_TYPES = ['Recipe', 'Tip', 'Article'] as const;
/** What a post can link to. Only automatic posts link to a work. */
export const POSTABLE_TYPES = [...SHAREABLE_TYPES, 'Work'] as const;
export type PostableType = (typeof POSTABLE_TYPES)[number];

export const WALL_FILTERS = ['all', 'my', 'tagged', 'location', 'friends', 'following'] as const;
export type WallFilter = (typeof WALL_FILTERS)[number];

export const WALL_SORTS = ['newest', 'popular', 'comments'] as const;
export type WallSort = (typeof WALL_SORTS)[number];

export const WALL_LIMITS = {
  postLength: 5000,
  commentLength: 2000,
  searchLength: 100,
  tagsPerPost: 20,
  pageSize: 20,
  expertPageSize: 30,
  maxPageSize: 100,
  /** How many of its newest comments, and of its likers, come with a post. */
  commentsWithPost: 2,
  likersWithPost: 11,
  writesPerTenMinutes: 30,
  likesPerTenMinutes: 200,
  reportsPerDay: 20,
} as const;

export const BLANK_POST = 'Oops, you need to write something before you post.';
export const BLANK_COMMENT = 'Oops, you need to write something before you comment.';

export const EXPERT_PATH = '/wallexpert/wallexpert';
