import { POSTABLE_TYPES, WALLABLE_TYPES } from '@brushwork/contracts/wall';
import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { reportColumns } from '../moderation/columns';
import { createdAt, instant, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { ownerId } from '../users/tables';

/** Posts and comments alike. */
export const posts = pgTable(
  'posts',
  {
    id: serialId(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
    user_id: ownerId(),
    wallable_type: text({ enum: WALLABLE_TYPES }).notNull(),
    wallable_id: integer().notNull(),
    /** Repeats `wallable_id` for a comment on a post, so that it goes when the post does. */
    parent_post_id: integer().references((): AnyPgColumn => posts.id, { onDelete: 'cascade' }),
    content: text().notNull(),
    content_html: text().notNull(),
    photo_file_id: uuid().references(() => files.id, { onDelete: 'set null' }),
    postable_type: text({ enum: POSTABLE_TYPES }),
    postable_id: integer(),
    client_key: text(),
    ...reportColumns(),
    edited_at: instant(),
    created_at: createdAt(),
  },
  (table) => [
    unique().on(table.user_id, table.client_key),
    index('posts_feed').on(
      table.promotion_id,
      table.wallable_type,
      table.wallable_id,
      table.created_at,
      table.id,
    ),
    index().on(table.parent_post_id),
    uniqueIndex('posts_one_for_each_work').on(table.postable_id).where(sql`postable_type = 'Work'`),
    check('posts_reply_has_parent', sql`(wallable_type = 'Post') = (parent_post_id is not null)`),
  ],
);
export type PostRecord = typeof posts.$inferSelect;

const postId = () =>
  integer()
    .notNull()
    .references(() => posts.id, { onDelete: 'cascade' });

export const postTags = pgTable('post_tags', { post_id: postId(), user_id: ownerId() }, (table) => [
  primaryKey({ columns: [table.post_id, table.user_id] }),
  index().on(table.user_id),
]);

export const postLikes = pgTable(
  'post_likes',
  { post_id: postId(), user_id: ownerId(), created_at: createdAt() },
  (table) => [primaryKey({ columns: [table.post_id, table.user_id] }), index().on(table.user_id)],
);

/** The last day's changes to counts of likes and comments. See `ranking.ts`. */
export const rankChanges = pgTable(
  'post_rank_changes',
  {
    id: serialId(),
    post_id: postId(),
    sort: text({ enum: ['popular', 'comments'] }).notNull(),
    change: integer().notNull(),
    created_at: createdAt(),
  },
  (table) => [index().on(table.post_id, table.id)],
);
