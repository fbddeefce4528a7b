import { boolean, integer } from 'drizzle-orm/pg-core';
import { users } from '../users/tables';

/** The columns of anything that can be reported. Drizzle infers the row type from them. */
export const reportColumns = () => ({
  is_flagged: boolean().notNull().default(false),
  flagged_by: integer().references(() => users.id, { onDelete: 'set null' }),
  /** Everyone who has ever reported it. None of them can do so again. */
  reported_by: integer().array().notNull().default([]),
});

export interface ReportState {
  is_flagged: boolean;
  flagged_by: number | null;
  reported_by: number[];
}
