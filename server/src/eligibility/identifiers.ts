import { and, eq, type SQL } from 'drizzle-orm';
import { cleanCell } from '../spreadsheets/cells';
import { eligibilities } from './tables';

/** `e0042` is `E0042`, but `42` is not `0042`. */
export function matchKey(identifier: string): string {
  return identifier.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** Typed or pasted text is cleaned as a file's cells are, so that the two always meet. */
export function hasIdentifier(promotionId: number, typed: string): SQL | undefined {
  return and(
    eq(eligibilities.promotion_id, promotionId),
    eq(eligibilities.match_key, matchKey(cleanCell(typed))),
  );
}

/** What a spreadsheet seems to have done to an identifier, if anything. */
export function damageTo(identifier: string): string | undefined {
  if (/^\d([.,]\d+)?E\+\d+$/i.test(identifier)) return 'a shortened number';
  if (/^(\d+[.,]00?|\d{1,3}(,\d{3})+)$/.test(identifier)) return 'a formatted number';
  if (/^(18|19|20)\d\d-(0[1-9]|1[0-2])-[0-3]\d$/.test(identifier)) return 'a date';
  return undefined;
}
