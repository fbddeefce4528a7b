import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';
import { SPREADSHEET_LIMITS } from '@brushwork/contracts/spreadsheets';
import type { Book } from '../sheet';
import { type Archive, damaged, openArchive, xmlReader } from './archive';
import { numberWriter } from './number-text';
import { readWorkbook, unescapeText, type Workbook } from './workbook';

const SHEET_MEGABYTES = 250;
const MAX_SHEETS = 20;
const MAX_LINE = 1_048_576;
const writePlainly = numberWriter('General');

/** The end of a row whose last cell has a value. */
const FILLED_ROW = /[^>]<\/(?:v|t><\/is)><\/c><\/row>/g;

interface Cell {
  column: number;
  type: string;
  style: number;
  /** Undefined until a value is met. */
  value?: string;
  hasFormula?: true;
}

/** The index of the column in a reference such as `AB12`. */
function columnIn(reference: string): number {
  let column = 0;
  for (const letter of reference) {
    if (letter < 'A') break;
    column = column * 26 + letter.charCodeAt(0) - 64;
  }
  return column - 1;
}

function textOf({ type, style, value, hasFormula }: Cell, workbook: Workbook): string {
  // A formula that was saved without its result has no known value, which is not an empty one.
  if (!value) return hasFormula && type === 'n' ? '#N/A' : '';
  if (type === 's') return workbook.strings.at(Number(value)) ?? '#REF!';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n' || !Number.isFinite(Number(value))) return unescapeText(value);
  return (workbook.numberWriters[style] ?? writePlainly)(Number(value));
}

async function countRows(pieces: AsyncIterable<string>): Promise<number> {
  let rows = 0;
  for await (const piece of pieces) rows += piece.match(FILLED_ROW)?.length ?? 0;
  return rows;
}

async function* readRows(
  archive: Archive,
  workbook: Workbook,
  path: string,
): AsyncGenerator<SheetRow[]> {
  const finished: SheetRow[] = [];
  let row: SheetRow = { line: 0, cells: [] };
  let cell: Cell = { column: -1, type: 'n', style: 0 };
  let isValue = false;
  let isPhonetic = false;

  const write = xmlReader({
    open(tag, { r, t = 'n', s = '0' }) {
      if (tag === 'row') {
        const line = r ? Number(r) : row.line + 1;
        if (!(Number.isInteger(line) && line > row.line && line <= MAX_LINE)) throw damaged();
        row = { line, cells: [] };
        cell.column = -1;
      }
      if (tag === 'c')
        cell = { column: r ? columnIn(r) : cell.column + 1, type: t, style: Number(s) };
      if (tag === 'f') cell.hasFormula = true;
      if (tag === 'rPh') isPhonetic = true;
      isValue = (tag === 'v' || tag === 't') && !isPhonetic;
    },
    text(text) {
      if (isValue) cell.value = (cell.value ?? '') + text;
    },
    close(tag) {
      isValue = false;
      if (tag === 'rPh') isPhonetic = false;
      if (tag === 'row') finished.push(row);
      if (tag !== 'c') return;
      const text = textOf(cell, workbook);
      // All that lies past the last column allowed counts as one column too many.
      if (text) row.cells[Math.min(cell.column, SPREADSHEET_LIMITS.columns)] = text;
    },
  });

  for await (const piece of archive.read(path, SHEET_MEGABYTES)) {
    write(piece);
    yield finished.splice(0);
  }
}

export async function openXlsx(bytes: Buffer): Promise<Book> {
  const archive = await openArchive(bytes);
  const workbook = await readWorkbook(archive);
  if (workbook.sheets.length === 0) throw damaged();
  const sheets = workbook.sheets.slice(0, MAX_SHEETS).map(({ name, path }) => ({
    name,
    read: () => readRows(archive, workbook, path),
    countRows: () => countRows(archive.read(path, SHEET_MEGABYTES)),
  }));
  return { sheets, isDelimited: false, notes: [] };
}
