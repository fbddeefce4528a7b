import type { RosterLayout } from '@brushwork/contracts/api/eligibility-files';
import type { FileStatus } from '@brushwork/contracts/eligibility';
import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { createdAt, serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';

const count = () => integer().notNull().default(0);

export const eligibilityFiles = pgTable(
  'eligibility_files',
  {
    id: serialId(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id),
    filename: text().notNull(),
    sha256: text().notNull(),
    /** In the file store. It holds the upload, and its rows as they were read, in batches. */
    folder: text().notNull(),
    batches: integer().notNull(),
    is_delimited: boolean().notNull(),
    notes: text().array().notNull(),
    layout: jsonb().$type<RosterLayout>().notNull(),
    question: text(),
    /** Those below the headings that are not empty. */
    total_rows: integer().notNull(),

    status: text().$type<FileStatus>().notNull().default('new'),
    /** Counts the times that processing was started, so that an earlier run's job stops. */
    run: count(),
    remove_missing: boolean().notNull().default(false),
    batches_processed: count(),
    added: count(),
    changed: count(),
    unchanged: count(),
    rejected: count(),
    removed: count(),
    created_at: createdAt(),
  },
  (table) => [
    index().on(table.promotion_id),
    uniqueIndex('eligibility_files_one_at_a_time')
      .on(table.promotion_id)
      .where(sql`status = 'processing'`),
  ],
);
export type FileRecord = typeof eligibilityFiles.$inferSelect;

/** The rows that a file's latest run rejected. Their cells stay in the file store. */
export const eligibilityRejections = pgTable(
  'eligibility_rejections',
  {
    file_id: integer()
      .notNull()
      .references(() => eligibilityFiles.id, { onDelete: 'cascade' }),
    line: integer().notNull(),
    reason: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.file_id, table.line] })],
);
