import type { RosterLayout } from '@brushwork/contracts/api/eligibility-files';
import { emailAddress } from '@brushwork/contracts/api/profiles';
import type { RowProblem, SheetRow } from '@brushwork/contracts/api/spreadsheets';
import {
  ROSTER_FIELDS,
  ROSTER_LIMITS,
  type RosterField,
  rosterFieldNames,
} from '@brushwork/contracts/eligibility';
import { PROFILE_LIMITS } from '@brushwork/contracts/profile';
import type { LocationTree } from '../../locations/tree';
import { faultIn, saysNothing, shiftIn } from '../../spreadsheets/cells';
import { repeatsHeadings } from '../../spreadsheets/headings';
import { damageTo, matchKey } from '../identifiers';
import type { EligibilityRecord } from '../tables';
import { locationFinder } from './find-location';

/** Holds only what the file has columns for. */
export type Details = Partial<
  Pick<EligibilityRecord, 'first_name' | 'last_name' | 'email' | 'location_id'>
>;

export interface Person {
  line: number;
  identifier: string;
  details: Details;
}

export interface ReadingRules {
  layout: RosterLayout;
  headings: readonly string[];
  isDelimited: boolean;
  label: string;
  tree: LocationTree;
}

export interface PeopleReader {
  /** Takes a file's batches in order, since a row may repeat one in an earlier batch. */
  read: (rows: readonly SheetRow[]) => { people: Person[]; problems: RowProblem[] };
  /** Only notes the identifiers of a batch that has been dealt with already. */
  skip: (rows: readonly SheetRow[]) => void;
  /** Whether any row so far has had this match key, even one that was rejected. */
  hasMet: (key: string) => boolean;
}

type Cells = Partial<Record<RosterField, string>>;

/** "Ortiz, Carmen" or "Carmen Ortiz". */
function splitName(name: string): [first: string, last: string] {
  const [, last, first] = /^([^,]+), ?(?!(?:Jr|Sr|II|III)\.?$)(.+)$/.exec(name) ?? [];
  if (last && first) return [first, last.trim()];
  const [, given = name, family = ''] =
    /^(.+?) ([^ ]+(?:,? (?:Jr|Sr|II|III)\.?)?)$/.exec(name) ?? [];
  return [given, family];
}

function faultInIdentifier(identifier: string, label: string): string | undefined {
  if (saysNothing(identifier)) return `${label} is required.`;
  if (identifier.length > ROSTER_LIMITS.identifierLength) {
    return `${label} must be ${ROSTER_LIMITS.identifierLength} characters or fewer.`;
  }
  const damage = damageTo(identifier);
  if (!damage) return undefined;
  return `${label} "${identifier}" has been turned into ${damage}. Format its column as Text, and export it again from the source.`;
}

function isFootnote({ cells }: SheetRow, identifier: string, headings: readonly string[]): boolean {
  if (/^(grand |sub-?)?totals?\b/i.test(identifier)) return true;
  return headings.length > 1 && cells.length === 1 && /\p{L}{3}:? \S/u.test(cells[0] ?? '');
}

export function peopleReader(rules: ReadingRules): PeopleReader {
  const { layout, headings, label } = rules;
  const names = rosterFieldNames(label);
  const fields = ROSTER_FIELDS.filter((field) => layout.columns[field] !== undefined);
  const findLocation = locationFinder(rules.tree);
  const firstLines = new Map<string, number>();

  const cellOf = ({ cells }: SheetRow, field: RosterField): string =>
    cells[layout.columns[field] ?? -1] ?? '';
  const isBelowHeader = ({ line }: SheetRow): boolean => line > layout.header_line;

  /** Returns the first line that has this row's identifier. */
  function meet(row: SheetRow): number {
    const key = matchKey(cellOf(row, 'identifier'));
    if (!firstLines.has(key)) firstLines.set(key, row.line);
    return firstLines.get(key) ?? row.line;
  }

  function faultInRow(row: SheetRow): string | undefined {
    const identifier = cellOf(row, 'identifier');
    const firstLine = meet(row);
    if (repeatsHeadings(row, headings)) return 'This row repeats the headings.';
    if (isFootnote(row, identifier, headings))
      return 'This looks like a total or a note, not a person.';
    for (const field of fields) {
      const fault = faultIn(cellOf(row, field));
      if (fault) return `${names[field]} ${fault}.`;
    }
    return (
      (rules.isDelimited ? shiftIn(row, headings) : undefined) ??
      faultInIdentifier(identifier, label) ??
      (firstLine === row.line ? undefined : `${label} "${identifier}" is on line ${firstLine} too.`)
    );
  }

  /** Returns the reason, if they can't be taken. */
  function detailsIn({ full_name, email, region, location, ...given }: Cells): Details | string {
    const details: Details = {};
    const [first, last] =
      full_name === undefined ? [given.first_name, given.last_name] : splitName(full_name);
    for (const [field, name] of [
      ['first_name', first],
      ['last_name', last],
    ] as const) {
      if (name === undefined) continue;
      if (name.includes('@'))
        return `${names[field]} holds an email address. A cell may be missing.`;
      if (name.length > PROFILE_LIMITS.nameLength) {
        return `${names[field]} must be ${PROFILE_LIMITS.nameLength} characters or fewer.`;
      }
      details[field] = name;
    }
    if (email !== undefined) {
      details.email = saysNothing(email) ? null : emailAddress.safeParse(email).data;
      if (details.email === undefined) return `"${email}" is not an email address.`;
    }
    if ((region ?? location) !== undefined) {
      const found = findLocation([region ?? '', location ?? '']);
      if ('reason' in found) return found.reason;
      details.location_id = found.id;
    }
    return details;
  }

  return {
    read(rows) {
      const people: Person[] = [];
      const problems: RowProblem[] = [];
      for (const row of rows.filter(isBelowHeader)) {
        const cells: Cells = Object.fromEntries(fields.map((field) => [field, cellOf(row, field)]));
        const details = faultInRow(row) ?? detailsIn(cells);
        if (typeof details === 'string') problems.push({ line: row.line, reason: details });
        else people.push({ line: row.line, identifier: cellOf(row, 'identifier'), details });
      }
      return { people, problems };
    },
    skip: (rows) => rows.filter(isBelowHeader).forEach(meet),
    hasMet: (key) => firstLines.has(key),
  };
}
