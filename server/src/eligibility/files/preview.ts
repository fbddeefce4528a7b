import type { RosterChange, RosterPreview } from '@brushwork/contracts/api/eligibility-files';
import { and, eq, sql } from 'drizzle-orm';
import { fullNameOf, type LocationTree, locationTree } from '../../locations/tree';
import { db } from '../../platform/database/database';
import type { FileRecord } from '../file-tables';
import { eligibilities } from '../tables';
import { type Difference, differencesFrom, missingFrom } from './compare';
import type { Details } from './read-people';
import { readerFor, storedBatches } from './stored-rows';

export const EXAMPLES = 10;

const FIELD_NAMES = {
  first_name: 'First name',
  last_name: 'Last name',
  email: 'Email',
  location_id: 'Location',
};

function describe(difference: Difference, tree: LocationTree): RosterChange {
  const { line, identifier, record, details, fields } = difference;
  const textOf = (from: Details | undefined, field: keyof Details): string =>
    field === 'location_id' ? fullNameOf(tree, from?.location_id ?? null) : (from?.[field] ?? '');
  return {
    line,
    identifier,
    is_new: !record,
    fields: fields.map((field) => ({
      name: FIELD_NAMES[field],
      from: textOf(record, field),
      to: textOf(details, field),
    })),
  };
}

/** The roster's identifiers that start with zeros, by what a spreadsheet would make of them. */
async function paddedIdentifiers(promotionId: number): Promise<Map<string, string>> {
  const records = await db()
    .select({ identifier: eligibilities.identifier })
    .from(eligibilities)
    .where(
      and(
        eq(eligibilities.promotion_id, promotionId),
        sql`${eligibilities.identifier} ~ '^0+[0-9]+$'`,
      ),
    );
  return new Map(records.map(({ identifier }) => [identifier.replace(/^0+/, ''), identifier]));
}

export async function previewFile(file: FileRecord): Promise<RosterPreview> {
  const reader = await readerFor(file);
  const tree = await locationTree(file.promotion_id);
  const padded = await paddedIdentifiers(file.promotion_id);
  const preview: RosterPreview = {
    added: 0,
    changed: 0,
    unchanged: 0,
    rejected: 0,
    missing: 0,
    warnings: [],
    changes: [],
    problems: [],
  };

  for await (const rows of storedBatches(file)) {
    const { people, problems } = reader.read(rows);
    const differences = await differencesFrom(file.promotion_id, people);
    preview.unchanged += people.length - differences.length;
    preview.rejected += problems.length;
    preview.problems.push(...problems.slice(0, EXAMPLES - preview.problems.length));

    for (const difference of differences) {
      const kind = difference.record ? 'changed' : 'added';
      preview[kind] += 1;
      if (preview[kind] <= EXAMPLES) preview.changes.push(describe(difference, tree));

      const withZeros = kind === 'added' && padded.get(difference.identifier);
      if (!withZeros) continue;
      preview.warnings[0] ??= `Line ${difference.line} has ${difference.identifier}, and the roster has ${withZeros}. If a spreadsheet has dropped leading zeros, processing this file would add people twice.`;
    }
  }
  for await (const ids of missingFrom(file.promotion_id, reader)) preview.missing += ids.length;
  return preview;
}
