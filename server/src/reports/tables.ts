import type { ReportFilter } from '@brushwork/contracts/api/reports';
import { REPORT_TYPES } from '@brushwork/contracts/reports';
import { sql } from 'drizzle-orm';
import { boolean, integer, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { serialId } from '../platform/database/columns';
import { promotions } from '../promotions/tables';

export const reports = pgTable(
  'reports',
  {
    id: serialId(),
    promotion_id: integer()
      .notNull()
      .references(() => promotions.id, { onDelete: 'cascade' }),
    /** False for a default report, which every promotion has. */
    is_custom: boolean().notNull(),
    created_by_master: boolean().notNull(),
    name: text().notNull(),
    description: text().notNull().default(''),
    report_type: text({ enum: REPORT_TYPES }).notNull(),
    fields: text().array().notNull().default([]),
    filters: jsonb().$type<ReportFilter[]>().notNull().default([]),
    sql: text().notNull().default(''),
  },
  (table) => [
    uniqueIndex('reports_name_per_promotion').on(table.promotion_id, sql`lower(${table.name})`),
  ],
);
export type ReportRecord = typeof reports.$inferSelect;
