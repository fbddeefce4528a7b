import { DAY_MS } from '../../calendar/days';

/** Excel keeps 15 digits of a number, and turns the rest into zeros. */
const FIRST_INEXACT = 1e15;
const DAYS_TO_1970 = 25_569;
const LAST_DAY = 2_958_465;

/** In a format code: quoted or escaped text, a colour or locale, padding, or a single character. */
const TOKEN = /"[^"]*"|\\.|\[[^\]]*\]|[_*].|./g;

/** The built-in formats that matter here. A workbook names them only by number. */
export function builtInFormat(id: number): string {
  if (id === 11 || id === 48) return '0.00E+00';
  return id >= 14 && id <= 22 ? 'yyyy-mm-dd' : 'General';
}

/** Fills a pattern such as `00000` or `"E"000-000` from the right. */
function fill(tokens: string[], value: number): string {
  const digits = [...String(value)];
  const first = tokens.indexOf('0');
  return tokens.reduceRight((text, token, index) => {
    if (token !== '0') return token.replace(/^[[_*].*|^\\|"/g, '') + text;
    return (digits.splice(index === first ? 0 : -1).join('') || '0') + text;
  }, '');
}

/**
 * Writes numbers as their cell's format shows them, where that could be part of an identifier. One
 * whose digits may have been lost is written with an exponent, and a date as a date, to be noticed.
 */
export function numberWriter(format: string): (value: number) => string {
  const tokens: string[] = format.split(';')[0]?.match(TOKEN) ?? [];
  const codes = tokens.filter(({ length }) => length === 1).join('');
  const isScientific = /E[+-]/i.test(codes);
  const isDate = /[dy]|mmm/i.test(codes);
  const isPadded = codes.includes('0') && !/[.,#?%/]/.test(codes);

  return (value) => {
    if (isScientific || Math.abs(value) >= FIRST_INEXACT)
      return value.toExponential(2).toUpperCase();
    if (isDate && value >= 0 && value <= LAST_DAY) {
      return new Date((value - DAYS_TO_1970) * DAY_MS).toISOString().slice(0, 10);
    }
    if (isPadded && Number.isInteger(value) && value >= 0) return fill(tokens, value);
    return String(Number(value.toPrecision(15)));
  };
}
