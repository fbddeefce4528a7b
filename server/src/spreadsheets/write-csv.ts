import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import type { Download } from '../http/route';

export type Cell = string | number | boolean | null | undefined;
type Rows = readonly (readonly Cell[])[];

// Without the mark, Excel reads the file in the machine's legacy code page.
const BYTE_ORDER_MARK = '\uFEFF';
const STARTS_A_FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;
// Excel would drop the zeros of 00123, and show 123456789012 or 12E3 as powers of ten.
const MISREAD_AS_A_NUMBER = /^(0\d{1,254}|\d{12,255}|\d{1,200}e\d{1,3})$/i;
const ROWS_AT_ONCE = 1_000;

function asText(text: string): string {
  if (MISREAD_AS_A_NUMBER.test(text)) return `="${text}"`;
  return STARTS_A_FORMULA.test(text) ? `'${text}` : text;
}

/** Only text is neutralised, so a correction of -10 stays a number. */
function lines(rows: Rows): string {
  return stringify([...rows], {
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: {
      string: asText,
      boolean: (isSo) => (isSo ? 'Yes' : 'No'),
    },
  });
}

/** A CSV file that opens correctly in Excel. Batches are read only as fast as they are sent. */
export function csvDownload(
  fileName: string,
  headings: readonly string[],
  batches: Iterable<Rows> | AsyncIterable<Rows>,
): Download {
  async function* text(): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK + lines([headings]);
    for await (const rows of batches) {
      for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
        yield lines(rows.slice(start, start + ROWS_AT_ONCE));
      }
    }
  }
  const body = Readable.from(text(), { objectMode: false });
  return { body, contentType: 'text/csv; charset=utf-8', fileName };
}
