import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import type { Download } from '../http/route';

export type Cell = string | number | boolean | null | undefined;
type Rows = readonly (readonly Cell[])[];

// Without the mark, Excel reads the file in the machine's legacy code page.
const BYTE_ORDER_MARK = '\uFEFF';
const STARTS_A_FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;
const ROWS_AT_ONCE = 1_000;

/** Only text is neutralised, so a correction of -10 stays a number. */
function lines(rows: Rows): string {
  return stringify([...rows], {
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: {
      string: (text) => (STARTS_A_FORMULA.test(text) ? `'${text}` : text),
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
