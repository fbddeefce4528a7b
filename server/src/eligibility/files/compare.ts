import { and, eq, gt, isNull, sql } from 'drizzle-orm';
import { db } from '../../platform/database/database';
import { matchKey } from '../identifiers';
import { type EligibilityRecord, eligibilities } from '../tables';
import type { PeopleReader, Person } from './read-people';

const DETAILS = ['first_name', 'last_name', 'email', 'location_id'] as const;
const RECORDS_AT_ONCE = 5_000;

export interface Difference extends Person {
  /** Undefined for someone who is not on the roster yet. */
  record: EligibilityRecord | undefined;
  fields: (typeof DETAILS)[number][];
}

/** The people who are new to the roster, or whose details differ from it. */
export async function differencesFrom(
  promotionId: number,
  people: Person[],
): Promise<Difference[]> {
  const keys = people.map(({ identifier }) => matchKey(identifier));
  const records = await db()
    .select()
    .from(eligibilities)
    .where(
      and(
        eq(eligibilities.promotion_id, promotionId),
        sql`${eligibilities.match_key} = any(${sql.param(keys)}::text[])`,
      ),
    );
  const byKey = new Map(records.map((record) => [record.match_key, record]));

  return people.flatMap((person) => {
    const record = byKey.get(matchKey(person.identifier));
    const fields = DETAILS.filter(
      (field) =>
        field in person.details && (person.details[field] || null) !== (record?.[field] || null),
    );
    return record && fields.length === 0 ? [] : { ...person, record, fields };
  });
}

/** The ids of unregistered people whom the file does not list, once the reader has met it all. */
export async function* missingFrom(
  promotionId: number,
  reader: PeopleReader,
): AsyncGenerator<number[]> {
  let after: string | undefined = '';
  while (after !== undefined) {
    const records: Pick<EligibilityRecord, 'id' | 'match_key'>[] = await db()
      .select({ id: eligibilities.id, match_key: eligibilities.match_key })
      .from(eligibilities)
      .where(
        and(
          eq(eligibilities.promotion_id, promotionId),
          gt(eligibilities.match_key, after),
          isNull(eligibilities.user_id),
        ),
      )
      .orderBy(eligibilities.match_key)
      .limit(RECORDS_AT_ONCE);
    yield records.filter(({ match_key }) => !reader.hasMet(match_key)).map(({ id }) => id);
    after = records[RECORDS_AT_ONCE - 1]?.match_key;
  }
}
