import type { LocationLayout } from '@brushwork/contracts/api/location-editing';
import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';
import { LOCATION_LIMITS } from '@brushwork/contracts/locations';
import { findHeader, fullestRow, headingKey, nameColumns } from '../spreadsheets/headings';

/** From the widest kind of place to the narrowest. Words on one line have no order between them. */
const USUAL_WORDING = [
  'country',
  'region|division|businessunit',
  'state|province',
  'district|area|county',
  'city|town',
  'location|site|campus|office|branch|store|plant|facility',
  'building',
  'floor|department|dept',
].map((words) => new RegExp(`^(work|office)?(${words})(name)?$`));

/** How deep a heading lies, by one way of naming levels. -1 if that way does not know it. */
type Scale = (key: string) => number;

function scalesFor(labels: readonly string[]): Scale[] {
  return [
    (key) => labels.map(headingKey).indexOf(key),
    (key) => Number(/^(?:location|(?:location)?level|depth|tier)(\d)$/.exec(key)?.[1] ?? -1),
    (key) => USUAL_WORDING.findIndex((wording) => wording.test(key)),
  ];
}

export function isLocationHeading(labels: readonly string[]): (heading: string) => boolean {
  const scales = scalesFor(labels);
  return (heading) => heading !== '' && scales.some((scale) => scale(headingKey(heading)) >= 0);
}

/** Finds the headings, and the column of each depth. Where that is not certain, it has a question. */
export function guessLayout(
  top: readonly SheetRow[],
  labels: readonly string[],
): { layout: LocationLayout; question: string | null } {
  const isKnown = isLocationHeading(labels);
  const header = findHeader(top, isKnown);
  if (!header) {
    const { line = 0, cells = [] } = fullestRow(top) ?? {};
    return {
      layout: { header_line: line, columns: [...cells.keys()].slice(0, LOCATION_LIMITS.depth) },
      question: `No heading such as "${labels[0] ?? 'Location'}" or "Level 1" was found. Say where the headings are, if there are any, and which column holds each level.`,
    };
  }

  const { line: header_line, cells } = header;
  const known = [...cells.keys()].filter((column) => isKnown(cells[column] ?? ''));
  for (const [index, scale] of scalesFor(labels).entries()) {
    const depthOf = (column: number): number => scale(headingKey(cells[column] ?? ''));
    const columns = known
      .filter((column) => depthOf(column) >= 0)
      .sort((a, b) => depthOf(a) - depthOf(b));
    // A file with all of a promotion's own levels may have other places as extras, such as a city.
    const hasOwnLevels = index === 0 && labels.length > 1 && columns.length === labels.length;
    const isOrdered = new Set(columns.map(depthOf)).size === columns.length;
    const fits = isOrdered && columns.length <= LOCATION_LIMITS.depth;
    if (fits && (hasOwnLevels || columns.length === known.length)) {
      return { layout: { header_line, columns }, question: null };
    }
  }
  return {
    layout: { header_line, columns: known.slice(0, LOCATION_LIMITS.depth) },
    question: `It is not clear how ${nameColumns(known, cells)} lie inside each other. Say which column holds each level.`,
  };
}
