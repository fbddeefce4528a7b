import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';
import { columnLetters } from '@brushwork/contracts/spreadsheets';

/** A heading without its case, accents, punctuation or a remark in brackets. */
export function headingKey(heading: string): string {
  return heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=\S)\s*\((required|optional)\)/, '')
    .replace(/#/g, 'number')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The first of the rows with the most known headings. Titles above it seldom have any. */
export function findHeader(
  top: readonly SheetRow[],
  isKnown: (heading: string) => boolean,
): SheetRow | undefined {
  const counts = top.map(({ cells }) => cells.filter(isKnown).length);
  const most = Math.max(...counts);
  return most > 0 ? top[counts.indexOf(most)] : undefined;
}

/** Where no heading is known, the likeliest header to offer: the first of the fullest rows. */
export function fullestRow(top: readonly SheetRow[]): SheetRow | undefined {
  return findHeader(top, Boolean);
}

export function headingsAt(top: readonly SheetRow[], headerLine: number): string[] {
  return top.find(({ line }) => line === headerLine)?.cells ?? [];
}

/** Reports that are printed in pages repeat their headings. */
export function repeatsHeadings({ cells }: SheetRow, headings: readonly string[]): boolean {
  return cells.length === headings.length && cells.every((cell, index) => cell === headings[index]);
}

export function nameColumns(columns: readonly number[], headings: readonly string[]): string {
  const names = columns.map((index) => `"${headings[index]}" (column ${columnLetters(index)})`);
  return new Intl.ListFormat('en-US').format(names);
}
