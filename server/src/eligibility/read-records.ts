import type { Eligibility, RosterSummary } from '@brushwork/contracts/api/eligibilities';
import { and, count, eq, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import { withRevision } from '../editing/revisions';
import type { PageWindow } from '../http/paging';
import { fullNameOf, locationTree } from '../locations/tree';
import { db, onlyRow } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { notFound } from '../platform/errors';
import { users } from '../users/tables';
import { identifierLabel } from './label';
import { eligibilities } from './tables';

const SEARCHED = folded(
  sql`concat_ws(' ', ${eligibilities.identifier}, ${eligibilities.first_name}, ${eligibilities.last_name}, ${eligibilities.email})`,
);

const isIn = (promotionId: number): SQL => eq(eligibilities.promotion_id, promotionId);

async function findRecords(
  promotionId: number,
  condition: SQL | undefined,
  { limit, offset }: PageWindow,
): Promise<Eligibility[]> {
  const tree = await locationTree(promotionId);
  const rows = await db()
    .select({
      record: eligibilities,
      registered_as: sql<string | null>`${users.first_name} || ' ' || ${users.last_name}`,
    })
    .from(eligibilities)
    .leftJoin(users, eq(users.id, eligibilities.user_id))
    .where(and(isIn(promotionId), condition))
    .orderBy(eligibilities.match_key)
    .limit(limit)
    .offset(offset);
  return rows.map(({ record: { user_id, ...edited }, registered_as }) => ({
    ...withRevision(edited),
    location_name: fullNameOf(tree, edited.location_id) || null,
    user_id,
    registered_as,
  }));
}

export async function recordById(promotionId: number, id: number): Promise<Eligibility> {
  const [record] = await findRecords(promotionId, eq(eligibilities.id, id), {
    limit: 1,
    offset: 0,
  });
  if (!record) throw notFound('Eligibility');
  return record;
}

export async function searchRecords(
  promotionId: number,
  { search = '', registered }: { search?: string; registered?: boolean },
  window: PageWindow,
): Promise<{ records: Eligibility[]; total: number }> {
  const condition = and(
    hasEveryWord(SEARCHED, search),
    registered === undefined ? undefined : (registered ? isNotNull : isNull)(eligibilities.user_id),
  );
  return {
    records: await findRecords(promotionId, condition, window),
    total: await db().$count(eligibilities, and(isIn(promotionId), condition)),
  };
}

export async function summarizeRoster(promotionId: number): Promise<RosterSummary> {
  const counts = await db()
    .select({ total: count(), registered: count(eligibilities.user_id) })
    .from(eligibilities)
    .where(isIn(promotionId));
  return { ...onlyRow(counts), identifier_label: await identifierLabel(promotionId) };
}
