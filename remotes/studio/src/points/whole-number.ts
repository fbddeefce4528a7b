/** NaN unless the text is a whole number. "1,000" is a thousand. */
export function readWholeNumber(text: string): number {
  const digits = text.trim().replace(/,(?=\d{3}\b)/g, '');
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}
