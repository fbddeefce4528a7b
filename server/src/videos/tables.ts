import { VIDEO_TYPES } from '@brushwork/contracts/videos';
import { integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { promotions } from '../promotions/tables';

/** `video` and `captions` name files in the store, which copies of a promotion share. */
export const videoSets = pgTable(
  'video_sets',
  {
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
    type: text({ enum: VIDEO_TYPES }).notNull(),
    video: uuid().notNull(),
    captions: uuid(),
    button_file_id: uuid().references(() => files.id),
  },
  (table) => [primaryKey({ columns: [table.promotion_id, table.type] })],
);
export type VideoSet = typeof videoSets.$inferSelect;
