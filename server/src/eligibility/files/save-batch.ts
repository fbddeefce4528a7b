import type { RosterTally } from '@brushwork/contracts/api/eligibility-files';
import type { RowProblem } from '@brushwork/contracts/api/spreadsheets';
import { query } from '../../platform/database/database';
import { claimByAddress } from '../claims';
import type { FileRecord } from '../file-tables';
import { differencesFrom } from './compare';
import type { Person } from './read-people';

// A batch travels as one JSON value, which is far quicker than a parameter for each cell.
const UPSERT = `
  insert into eligibilities (promotion_id, identifier, first_name, last_name, email, location_id)
  select $1, identifier, coalesce(first_name, ''), coalesce(last_name, ''), email, location_id
  from json_to_recordset($2::text::json)
    as person(identifier text, first_name text, last_name text, email text, location_id integer)
  on conflict (promotion_id, match_key) do update set
    first_name = excluded.first_name, last_name = excluded.last_name,
    email = excluded.email, location_id = excluded.location_id
  returning id, identifier`;

const REJECT = `
  insert into eligibility_rejections (file_id, line, reason)
  select $1, line, reason from json_to_recordset($2::text::json) as problem(line integer, reason text)`;

/** Adds or updates a batch's people, and notes its rejected rows. The roster must be locked. */
export async function saveBatch(
  { id, promotion_id }: FileRecord,
  { people, problems }: { people: Person[]; problems: RowProblem[] },
): Promise<RosterTally> {
  const differences = await differencesFrom(promotion_id, people);
  const records = differences.map(({ identifier, record, details }) => ({
    identifier,
    ...record,
    ...details,
  }));
  const saved = await query<{ id: number; identifier: string }>(UPSERT, [
    promotion_id,
    JSON.stringify(records),
  ]);
  await query(REJECT, [id, JSON.stringify(problems)]);

  // Only for an address that is news, or a claim that a coordinator released would come back.
  const addressed = new Set(
    differences
      .filter(({ fields }) => fields.includes('email'))
      .map(({ record, identifier }) => record?.identifier ?? identifier),
  );
  const recordIds = saved
    .filter(({ identifier }) => addressed.has(identifier))
    .map((row) => row.id);
  await claimByAddress(promotion_id, { recordIds });

  const added = differences.filter(({ record }) => !record).length;
  return {
    added,
    changed: differences.length - added,
    unchanged: people.length - differences.length,
    rejected: problems.length,
  };
}
