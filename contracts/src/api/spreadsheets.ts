import { z } from 'zod';
import { SPREADSHEET_LIMITS } from '../spreadsheets';

/** `line` is the row's number as a spreadsheet shows it. */
export const sheetRow = z.object({ line: z.number(), cells: z.array(z.string()) });
export type SheetRow = z.infer<typeof sheetRow>;

export const rowProblem = z.object({ line: z.number(), reason: z.string() });
export type RowProblem = z.infer<typeof rowProblem>;

/** The first column is 0. */
export const columnIndex = z
  .int()
  .min(0)
  .max(SPREADSHEET_LIMITS.columns - 1);

/** The line that holds the headings, or 0 if the file has none. */
export const headerLine = z.int().min(0).max(2_000_000);
