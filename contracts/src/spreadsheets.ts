/** Limits on the .csv and .xlsx files that staff upload. */
export const SPREADSHEET_LIMITS = {
  bytes: 20 * 1024 * 1024,
  rows: 250_000,
  columns: 200,
  /** The headings must be among this many rows, empty ones aside. */
  topRows: 30,
} as const;

export const SPREADSHEET_ENDINGS = ['.csv', '.xlsx'] as const;

export const SPREADSHEET_ERRORS = {
  wrongType: 'Error: Incorrect file type. Accepted file types: .csv, .xlsx.',
  tooLarge: 'Error: File size must be 20 MB or less.',
} as const;

export function isSpreadsheetName(name: string): boolean {
  return SPREADSHEET_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));
}

/** What a spreadsheet calls the column at this index: A, B … Z, AA. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}
