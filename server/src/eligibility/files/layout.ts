import type { RosterLayout } from '@brushwork/contracts/api/eligibility-files';
import type { SheetRow } from '@brushwork/contracts/api/spreadsheets';
import {
  ROSTER_FIELDS,
  type RosterField,
  rosterFieldNames,
} from '@brushwork/contracts/eligibility';
import { findHeader, fullestRow, headingKey, nameColumns } from '../../spreadsheets/headings';

/** What a promotion calls things, which its files are likely to follow. */
export interface RosterWords {
  identifier: string;
  /** From the top. Empty if it has no locations, and then no column is taken for one. */
  locationLevels: readonly string[];
}

const WHOSE = '(employee|emp|ee|staff|worker|personnel|associate|member|person|participant)';

/** Each is tested on a heading's key. */
const USUAL_WORDING: Record<RosterField, RegExp> = {
  identifier: new RegExp(
    `^((${WHOSE}|payroll|badge|eligibility|unique|user)(id(number)?|identifier|number|num|no|nr|code)|id(number)?|identifier|emplid|eid)$`,
  ),
  first_name: new RegExp(`^${WHOSE}?(legal)?(first(name)?|givennames?|forenames?|fname)$`),
  last_name: new RegExp(`^${WHOSE}?(legal)?(last(name)?|surname|familyname|lname)$`),
  full_name: new RegExp(`^${WHOSE}?(full|legal|display)?name$`),
  email: new RegExp(
    `^${WHOSE}?(primary)?(work|business|company|corporate)?e?mail(address|id|work)?$`,
  ),
  region: /^(region|toplevellocation)$/,
  location: /^(work|office)?(location|site|office|branch)(name)?$/,
};

/** A field's own name wins over the usual wording, so "Employee ID" is taken before "Badge No". */
function columnsFor(field: RosterField, headings: readonly string[], words: RosterWords): number[] {
  const { identifier, locationLevels: levels } = words;
  if (levels.length === 0 && (field === 'location' || field === 'region')) return [];
  if (levels.length === 1 && field === 'region') return [];
  const ownNames: Partial<Record<RosterField, string>> = {
    identifier,
    region: levels[0],
    location: levels.at(-1),
  };
  const ownKey = headingKey(ownNames[field] ?? field);
  const keys = [...headings.map(headingKey).entries()];
  const exact = keys.filter(([, key]) => key !== '' && key === ownKey);
  const found = exact.length > 0 ? exact : keys.filter(([, key]) => USUAL_WORDING[field].test(key));
  return found.map(([index]) => index);
}

export function isRosterHeading(words: RosterWords): (heading: string) => boolean {
  return (heading) => ROSTER_FIELDS.some((field) => columnsFor(field, [heading], words).length > 0);
}

/** Finds the headings and what each column holds. Where that is not certain, it has a question. */
export function guessLayout(
  top: readonly SheetRow[],
  words: RosterWords,
): { layout: RosterLayout; question: string | null } {
  const header = findHeader(top, isRosterHeading(words));
  if (!header) {
    const likeliest = fullestRow(top);
    const isData = likeliest?.cells.some((cell) => /@|\d\d/.test(cell));
    return {
      layout: { header_line: isData ? 0 : (likeliest?.line ?? 0), columns: {} },
      question: `No heading such as "${words.identifier}" was found. Say where the headings are, if there are any, and what each column holds.`,
    };
  }

  const names = rosterFieldNames(words.identifier);
  const columns: RosterLayout['columns'] = {};
  const doubts: string[] = [];
  for (const field of ROSTER_FIELDS) {
    const isNamed = columns.first_name !== undefined && columns.last_name !== undefined;
    if (field === 'full_name' && isNamed) continue;
    const taken = Object.values(columns);
    const found = columnsFor(field, header.cells, words).filter((index) => !taken.includes(index));
    if (found.length > 0) columns[field] = found[0];
    if (found.length > 1) {
      doubts.push(
        `${names[field]} could be any of ${nameColumns(found, header.cells)}. Choose one.`,
      );
    }
  }
  const fault = faultInLayout(columns, words.identifier);
  return {
    layout: { header_line: header.line, columns },
    question: [...doubts, ...(fault ? [fault] : [])].join(' ') || null,
  };
}

export function faultInLayout(columns: RosterLayout['columns'], label: string): string | undefined {
  if (columns.identifier === undefined)
    return `Choose the column that holds each person's ${label}.`;
  if (columns.full_name !== undefined && (columns.first_name ?? columns.last_name) !== undefined) {
    return 'Choose either a full name, or first and last names.';
  }
  return undefined;
}
