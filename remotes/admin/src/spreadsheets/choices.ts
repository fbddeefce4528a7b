import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';
import { columnLetters } from '@brushwork/contracts/spreadsheets';
import type { Option } from '../kit/form/fields';

const MAX_LABEL_LENGTH = 60;

function shortened(text: string): string {
  return text.length > MAX_LABEL_LENGTH ? `${text.slice(0, MAX_LABEL_LENGTH)}…` : text;
}

export function headerChoices(top: readonly SheetRow[]): Option<number>[] {
  return [
    { value: 0, label: 'There are no headings' },
    ...top.map(({ line, cells }) => ({
      value: line,
      label: shortened(`Line ${line}: ${cells.filter(Boolean).join(', ')}`),
    })),
  ];
}

/** What each column is called: its heading, or else its letter. */
export function columnNames(top: readonly SheetRow[], headerLine: number): string[] {
  const headings = top.find(({ line }) => line === headerLine)?.cells ?? [];
  const length = Math.max(...top.map(({ cells }) => cells.length));
  return Array.from({ length }, (_, index) => headings[index] || `Column ${columnLetters(index)}`);
}

/** Each column with its first value, by which it is easiest to recognize. */
export function columnChoices(
  top: readonly SheetRow[],
  headerLine: number,
): Option<number | null>[] {
  const rows = top.filter(({ line }) => line > headerLine);
  const columns = columnNames(top, headerLine).map((name, value) => {
    const example = rows.find(({ cells }) => cells[value])?.cells[value];
    return { value, label: shortened(example ? `${name} (${example})` : name) };
  });
  return [{ value: null, label: 'Not in this file' }, ...columns];
}
