import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';

/** Longer than any value that is kept, so a cell that is cut here is still refused as too long. */
const MAX_CELL_LENGTH = 400;

const PLAIN = /^[!-&(-<>-~][!-~]*$/;
const INVISIBLE = /[\0\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]|\p{Surrogate}/gu;
/** How people and programs tell Excel that a cell is text: `="007"` or `'007`. */
const MARKED_AS_TEXT = /^="(.*)"$|^'([\d=+@-].*)$/;
const EXCEL_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|#+)$/;

/** A cell's text as its author meant it: no stray spaces, and accents in one form. */
export function cleanCell(saved: string): string {
  const text = saved.trim().slice(0, MAX_CELL_LENGTH);
  if (text === '' || PLAIN.test(text)) return text;
  return text
    .replace(INVISIBLE, '')
    .replace(/[^\S\r\n]+/g, ' ')
    .trim()
    .replace(MARKED_AS_TEXT, '$1$2')
    .normalize();
}

/** Why a cell's text can't be what its author meant, if it can't. */
export function faultIn(text: string): string | undefined {
  if (EXCEL_ERROR.test(text)) return `holds the spreadsheet error ${text}`;
  if (/[\r\n]/.test(text)) return 'runs over several lines, perhaps from a stray quotation mark';
  if (/\p{Cc}/u.test(text)) return 'has a control character in it';
  if (text.includes('\ufffd')) return 'has letters that were lost when the file was saved';
  return undefined;
}

/** A blank, or a dash or rule that stands for one. */
export function saysNothing(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(text);
}

/** Why a row of delimited text can't be matched to its headings, if it can't. */
export function shiftIn(row: SheetRow, headings: readonly string[]): string | undefined {
  if (headings.length === 0 || row.cells.length <= headings.length) return undefined;
  return 'This row has more cells than there are headings. A value with a comma in it needs quotation marks.';
}
