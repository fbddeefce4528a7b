import { ASPECTS, RENDERER_NAMES, type RendererSettings } from '@brushwork/contracts/painting';
import { integer, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { files } from '../files/tables';
import { createdAt } from '../platform/database/columns';

/** One run of the painter. It is deterministic, so works with the same inputs share a row. */
export const paintings = pgTable(
  'paintings',
  {
    id: uuid().primaryKey().defaultRandom(),
    source_file_id: uuid()
      .notNull()
      .references(() => files.id),
    aspect: text({ enum: ASPECTS }).notNull(),
    renderer: text({ enum: RENDERER_NAMES }).notNull(),
    settings: jsonb().$type<RendererSettings>().notNull(),
    seed: integer().notNull(),
    status: text({ enum: ['painting', 'ready', 'failed'] })
      .notNull()
      .default('painting'),
    created_at: createdAt(),
  },
  (table) => [
    unique('paintings_same_inputs').on(
      table.source_file_id,
      table.aspect,
      table.renderer,
      table.settings,
      table.seed,
    ),
  ],
);
export type PaintingRecord = typeof paintings.$inferSelect;
