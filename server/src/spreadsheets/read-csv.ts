import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { decode, type Encoding, encodingOf } from './encoding';
import { type Book, tooManyRows, unreadable } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 200;
const ROWS_AT_ONCE = 500;
/** The size of an Excel sheet, which is sometimes saved whole, with its empty rows and columns. */
const EXCEL = { rows: 1_048_576, columns: 16_384 };

const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  trim: true,
  ignore_last_delimiters: EXCEL.columns,
  max_record_size: 128_000,
};

/** Higher for a delimiter that splits more rows alike, and then for one that gives more columns. */
function fitOf(delimiter: string, sample: string): number {
  const options = { ...LENIENT, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true };
  const rowsByWidth = new Map<number, number>();
  for (const { length } of parseAtOnce(sample, options)) {
    if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
  }
  return Math.max(0, ...[...rowsByWidth].map(([width, rows]) => rows + width / EXCEL.columns));
}

function delimiterOf(sample: string): string {
  const fits = DELIMITERS.map((delimiter) => fitOf(delimiter, sample));
  return DELIMITERS[fits.indexOf(Math.max(...fits))] ?? ',';
}

/** Excel's own way to name the delimiter. It does not show that line, nor count it. */
function namedDelimiter(bytes: Buffer, encoding: Encoding): string | undefined {
  const [start = ''] = decode(bytes, encoding);
  return /^"?sep=(.)"?[\r\n]/i.exec(start)?.[1];
}

async function* readRows(bytes: Buffer, encoding: Encoding): AsyncGenerator<SheetRow[]> {
  const [sample = ''] = decode(bytes, encoding);
  const named = namedDelimiter(bytes, encoding);
  const parser = parse({
    ...LENIENT,
    delimiter: named ?? delimiterOf(sample),
    from_line: named ? 2 : 1,
  });
  async function* pieces(): AsyncGenerator<string> {
    for (const piece of decode(bytes, encoding)) yield await setImmediate(piece);
  }

  let line = 0;
  let rows: SheetRow[] = [];
  try {
    // A failure reaches this loop, so the callback has nothing to do.
    for await (const cells of pipeline(pieces, parser, () => {})) {
      line += 1;
      if (line > EXCEL.rows) throw tooManyRows();
      if (rows.push({ line, cells }) < ROWS_AT_ONCE) continue;
      yield rows;
      rows = [];
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(
      `Line ${parser.info.records + 1} can't be read: it has a quotation mark (") that is out of place or never closed, or it is far too long.`,
    );
  }
  yield rows;
}

async function countRows(bytes: Buffer, encoding: Encoding): Promise<number> {
  let rows = 0;
  let isQuoted = false;
  let isFilled = false;
  for (const piece of decode(bytes, encoding)) {
    for (const character of piece) {
      if (character === '"') isQuoted = !isQuoted;
      else if (character !== '\n' && character !== '\r') isFilled ||= /\w/.test(character);
      else if (isFilled && !isQuoted) {
        rows += 1;
        isFilled = false;
      }
    }
    await setImmediate();
  }
  return rows + Number(isFilled) - Number(namedDelimiter(bytes, encoding) !== undefined);
}

export function openCsv(bytes: Buffer): Book {
  const encoding = encodingOf(bytes);
  const assumed = 'This file was read as Western European text. Check that accents look right.';
  return {
    sheets: [
      {
        name: '',
        read: () => readRows(bytes, encoding),
        countRows: () => countRows(bytes, encoding),
      },
    ],
    isDelimited: true,
    notes: encoding === 'windows-1252' ? [assumed] : [],
  };
}
