import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { workStyles } from '../art-supplies/style-tables';
import { frames, libraryPictures } from '../art-supplies/tables';
import { reportColumns } from '../moderation/columns';
import { paintings } from '../paintings/tables';
import { createdAt, day, instant, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';
import { ownerId } from '../users/tables';

export const works = pgTable(
  'works',
  {
    id: serialId(),
    user_id: ownerId(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
    sequence: integer().notNull(),
    /** Null until a picture is chosen. */
    painting_id: uuid().references(() => paintings.id),
    /** Null for the participant's own photo. */
    works_image_id: integer().references(() => libraryPictures.id),
    style_id: integer().references(() => workStyles.id),
    frame_id: integer().references(() => frames.id),
    segments_revealed: integer().notNull().default(0),
    completed_on: day(),
    /** When the owner first posted it or kept it private. */
    finalised_at: instant(),
    /** Null unless it is in the gallery. */
    posted_at: instant(),
    title: text().notNull().default(''),
    description: text().notNull().default(''),
    ...reportColumns(),
    created_at: createdAt(),
  },
  (table) => [
    unique().on(table.user_id, table.sequence),
    uniqueIndex('works_one_current').on(table.user_id).where(sql`completed_on is null`),
    index('works_gallery')
      .on(table.promotion_id, table.posted_at)
      .where(sql`posted_at is not null`),
    index().on(table.painting_id),
    check('works_finished_has_picture', sql`completed_on is null or painting_id is not null`),
    check('works_posted_is_finished', sql`posted_at is null or completed_on is not null`),
  ],
);
export type WorkRecord = typeof works.$inferSelect;

export const workBonuses = pgTable(
  'work_bonuses',
  {
    id: serialId(),
    /** Null for a gift, which is a new bonus that its recipient owns. */
    work_id: integer()
      .unique()
      .references(() => works.id, { onDelete: 'cascade' }),
    owned_by_id: ownerId(),
    points: integer().notNull(),
    /** Null while undecided, true once credited, false once declined or given away. */
    applied: boolean(),
    is_given: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.owned_by_id),
    check('work_bonuses_given_is_unpaid', sql`not is_given or applied is false`),
  ],
);
export type BonusRecord = typeof workBonuses.$inferSelect;
