import {
  type LayoutQuery,
  type LocationsPreview,
  locationName,
} from '@brushwork/contracts/api/location-editing';
import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';
import { LOCATION_LIMITS, PATH_SEPARATOR } from '@brushwork/contracts/locations';
import { columnLetters } from '@brushwork/contracts/spreadsheets';
import { nameKey } from '../locations/tree';
import { faultIn, saysNothing, shiftIn } from '../spreadsheets/cells';
import { headingsAt, repeatsHeadings } from '../spreadsheets/headings';
import { openSpreadsheet } from '../spreadsheets/read-spreadsheet';
import { unreadable } from '../spreadsheets/sheet';
import { TOO_MANY } from './edit';
import { guessLayout, isLocationHeading } from './layout';

const MAX_PROBLEMS = 50;

export interface LocationFile extends Omit<LocationsPreview, 'added' | 'examples'> {
  /** Each place once, as its names from the top down, in the order of the file. */
  paths: string[][];
}

export const pathKey = (path: readonly string[]): string => path.map(nameKey).join('\n');
export const pathName = (path: readonly string[]): string => path.join(PATH_SEPARATOR);

/** Returns the reason, if the row names no place. */
function pathIn({ cells }: SheetRow, columns: number[], headings: string[]): string[] | string {
  const names = columns.map((column) => cells[column] ?? '');
  const path = names.slice(0, Math.max(1, names.findLastIndex((name) => !saysNothing(name)) + 1));
  for (const [depth, name] of path.entries()) {
    const column = columns[depth] ?? 0;
    const heading = headings[column] || `Column ${columnLetters(column)}`;
    if (saysNothing(name))
      return `${heading} is blank. Fill it in on every row, without merged cells.`;
    const fault = faultIn(name);
    if (fault) return `${heading} ${fault}.`;
    const issue = locationName.safeParse(name).error?.issues[0];
    if (issue) return `${heading}: ${issue.message}`;
  }
  return path;
}

export async function readLocationFile(
  bytes: Buffer,
  labels: readonly string[],
  chosen: LayoutQuery,
): Promise<LocationFile> {
  const { top, notes, isDelimited, batches } = await openSpreadsheet(
    bytes,
    isLocationHeading(labels),
  );
  const guess = guessLayout(top, labels);
  const header_line = chosen.header_line ?? guess.layout.header_line;
  const columns = chosen.columns?.split(',').map(Number) ?? guess.layout.columns;
  const headings = headingsAt(top, header_line);
  const file: LocationFile = {
    layout: { header_line, columns },
    question: chosen.columns ? null : guess.question,
    notes,
    top_rows: top,
    paths: [],
    rejected: 0,
    problems: [],
  };
  if (file.question) return file;

  const paths = new Map<string, string[]>();
  for await (const rows of batches()) {
    for (const row of rows) {
      if (row.line <= header_line || repeatsHeadings(row, headings)) continue;
      const path = (isDelimited && shiftIn(row, headings)) || pathIn(row, columns, headings);
      if (typeof path === 'string') {
        file.rejected += 1;
        if (file.rejected <= MAX_PROBLEMS) file.problems.push({ line: row.line, reason: path });
        continue;
      }
      for (let depth = 1; depth <= path.length; depth += 1) {
        const place = path.slice(0, depth);
        const key = pathKey(place);
        if (!paths.has(key)) paths.set(key, place);
      }
    }
    if (paths.size > LOCATION_LIMITS.total) throw unreadable(TOO_MANY);
  }
  return { ...file, paths: [...paths.values()] };
}
