import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';
import { SPREADSHEET_LIMITS } from '@brushwork/contracts/spreadsheets';
import { cleanCell } from './cells';
import { findHeader } from './headings';
import { openCsv } from './read-csv';
import { type Book, type Sheet, tooManyRows, unreadable } from './sheet';
import { tooLargeUnpacked } from './xlsx/archive';
import { openXlsx } from './xlsx/read-xlsx';

const BATCH_ROWS = 2_000;
/** A workbook can repeat one long text in every cell, at almost no cost in size. */
const MAX_TEXT = { inBatch: 2_000_000, inAll: 100_000_000 };

/** Room for a title and the headings, above the most rows that a file may have. */
const MAX_ROWS_IN_ALL = SPREADSHEET_LIMITS.rows + SPREADSHEET_LIMITS.topRows;

const ZIP = '504b0304';
const OLD_OR_ENCRYPTED_WORKBOOK = 'd0cf11e0';

export interface Spreadsheet extends Omit<Book, 'sheets'> {
  /** The first rows, among which are the headings. */
  top: SheetRow[];
  /** Every row that is not empty, from the first, with clean cells and no empty ones at its end. */
  batches: () => AsyncGenerator<SheetRow[]>;
}

/** By what the file holds, since a name's ending is easily changed. */
function openBook(bytes: Buffer): Book | Promise<Book> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === OLD_OR_ENCRYPTED_WORKBOOK) {
    throw unreadable(
      'This is an old .xls workbook, or one with a password. Save it as .xlsx or .csv, without a password.',
    );
  }
  return signature === ZIP ? openXlsx(bytes) : openCsv(bytes);
}

function cleanRow({ line, cells }: SheetRow): SheetRow {
  const cleaned = Array.from(cells, (cell = '') => cleanCell(cell));
  cleaned.length = cleaned.findLastIndex(Boolean) + 1;
  if (cleaned.length > SPREADSHEET_LIMITS.columns) {
    throw unreadable(`Line ${line} has more than ${SPREADSHEET_LIMITS.columns} columns.`);
  }
  return { line, cells: cleaned };
}

async function* batchesOf(sheet: Sheet, size: number): AsyncGenerator<SheetRow[]> {
  let batch: SheetRow[] = [];
  let rows = 0;
  const text = { inBatch: 0, inAll: 0 };
  for await (const saved of sheet.read()) {
    for (const row of saved.map(cleanRow).filter(({ cells }) => cells.length > 0)) {
      const length = row.cells.reduce((sum, cell) => sum + cell.length + 1, 0);
      rows += 1;
      text.inBatch += length;
      text.inAll += length;
      if (rows > MAX_ROWS_IN_ALL) throw tooManyRows();
      if (text.inAll > MAX_TEXT.inAll) throw tooLargeUnpacked();
      if (batch.push(row) < size && text.inBatch < MAX_TEXT.inBatch) continue;
      yield batch;
      batch = [];
      text.inBatch = 0;
    }
  }
  if (batch.length > 0) yield batch;
}

async function topOf(sheet: Sheet): Promise<SheetRow[]> {
  for await (const batch of batchesOf(sheet, SPREADSHEET_LIMITS.topRows)) return batch;
  return [];
}

/** Opens a .csv or .xlsx file. Of several sheets, it reads the first with the most known headings. */
export async function openSpreadsheet(
  bytes: Buffer,
  isKnownHeading: (heading: string) => boolean,
): Promise<Spreadsheet> {
  const { sheets, isDelimited, notes } = await openBook(bytes);
  const filled: { sheet: Sheet; top: SheetRow[]; known: number }[] = [];
  for (const sheet of sheets) {
    const top = await topOf(sheet);
    const known = findHeader(top, isKnownHeading)?.cells.filter(isKnownHeading).length ?? 0;
    if (top.length > 0) filled.push({ sheet, top, known });
  }
  const [chosen, ...others] = filled.toSorted((a, b) => b.known - a.known);
  if (!chosen) throw unreadable('This file is empty.');
  const header = findHeader(chosen.top, isKnownHeading);
  const above = header ? chosen.top.indexOf(header) + 1 : chosen.top.length;
  if ((await chosen.sheet.countRows()) - above > SPREADSHEET_LIMITS.rows) throw tooManyRows();

  const leftOut = new Intl.ListFormat('en-US').format(others.map(({ sheet }) => `"${sheet.name}"`));
  const sheetNote = `Only the sheet "${chosen.sheet.name}" was read, not ${leftOut}. To use another, upload it as a file of its own.`;
  return {
    isDelimited,
    notes: others.length > 0 ? [...notes, sheetNote] : notes,
    top: chosen.top,
    batches: () => batchesOf(chosen.sheet, BATCH_ROWS),
  };
}
