import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';
import { SPREADSHEET_LIMITS } from '@brushwork/contracts/spreadsheets';
import { invalid, type Refusal } from '../platform/errors';

/** One table in a file. A CSV file is one, and a workbook may hold several. */
export interface Sheet {
  name: string;
  /** Its rows from the start, as they were saved, a few at a time. */
  read: () => AsyncGenerator<SheetRow[]>;
  /** Counts its filled rows many times faster than reading them. It may miss some. */
  countRows: () => Promise<number>;
}

export interface Book {
  sheets: Sheet[];
  /** Whether an unquoted separator can push a row's cells into the wrong columns. */
  isDelimited: boolean;
  /** What had to be assumed, for the person who checks the preview. */
  notes: string[];
}

/** Input is parsed in pieces of this size, and other requests are answered between them. */
export const PIECE_BYTES = 64 * 1024;

export const unreadable = (reason: string): Refusal => invalid(reason, 'file');

export const tooManyRows = (): Refusal =>
  unreadable(
    `A file can have up to ${SPREADSHEET_LIMITS.rows.toLocaleString('en-US')} rows. Split it into smaller files.`,
  );
