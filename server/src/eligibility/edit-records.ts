import type {
  Eligibility,
  EligibilityChanges,
  NewEligibility,
} from '@brushwork/contracts/api/eligibilities';
import { ROSTER_LIMITS } from '@brushwork/contracts/eligibility';
import { and, eq, isNull } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { beginEdit, lockForEditing } from '../editing/revisions';
import { locationTree } from '../locations/tree';
import { db, onlyRow } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { cleanCell } from '../spreadsheets/cells';
import { claimByAddress, identifierRefusal } from './claims';
import { hasIdentifier } from './identifiers';
import { recordById } from './read-records';
import { eligibilities } from './tables';

/** Staff's edits and an import's batches take turns under this name. */
export const rosterLock = (promotionId: number): string => `roster:${promotionId}`;

export async function requireRoom(promotionId: number, more: number): Promise<void> {
  const size = await db().$count(eligibilities, eq(eligibilities.promotion_id, promotionId));
  if (size + more <= ROSTER_LIMITS.records) return;
  throw conflict(`A roster can hold ${ROSTER_LIMITS.records.toLocaleString('en-US')} people.`);
}

async function freeIdentifier(promotionId: number, typed: string, ownId?: number): Promise<string> {
  const identifier = cleanCell(typed);
  if (identifier === '') throw await identifierRefusal(promotionId, 'blank');
  const [holder] = await db()
    .select({ id: eligibilities.id })
    .from(eligibilities)
    .where(hasIdentifier(promotionId, identifier));
  if (holder && holder.id !== ownId) throw await identifierRefusal(promotionId, 'used');
  return identifier;
}

async function requireLocation(promotionId: number, id: number | null | undefined): Promise<void> {
  if (!id || (await locationTree(promotionId)).byId.has(id)) return;
  throw invalid('That location is not part of this program.', 'location_id');
}

/** By number, since the audit log outlives the roster. */
const noteRecord = (id: number): void => noteForAudit({ about: `Roster record ${id}` });

export async function addRecord(promotionId: number, input: NewEligibility): Promise<Eligibility> {
  await lockForEditing(rosterLock(promotionId));
  const identifier = await freeIdentifier(promotionId, input.identifier);
  await requireLocation(promotionId, input.location_id);
  await requireRoom(promotionId, 1);
  const { id } = onlyRow(
    await db()
      .insert(eligibilities)
      .values({ ...input, identifier, promotion_id: promotionId })
      .returning(),
  );
  await claimByAddress(promotionId, { recordIds: [id] });
  noteRecord(id);
  return recordById(promotionId, id);
}

export async function changeRecord(
  promotionId: number,
  id: number,
  { revision, ...changes }: EligibilityChanges,
): Promise<Eligibility> {
  const current = await beginEdit(rosterLock(promotionId), revision, () =>
    recordById(promotionId, id),
  );
  const identifier = await freeIdentifier(
    promotionId,
    changes.identifier ?? current.identifier,
    id,
  );
  await requireLocation(promotionId, changes.location_id);
  await db()
    .update(eligibilities)
    .set({ ...changes, identifier })
    .where(eq(eligibilities.id, id));
  if (changes.email && changes.email !== current.email) {
    await claimByAddress(promotionId, { recordIds: [id] });
  }
  noteRecord(id);
  return recordById(promotionId, id);
}

export async function deleteRecord(promotionId: number, id: number): Promise<void> {
  await lockForEditing(rosterLock(promotionId));
  await recordById(promotionId, id);
  const deleted = await db()
    .delete(eligibilities)
    .where(and(eq(eligibilities.id, id), isNull(eligibilities.user_id)))
    .returning();
  if (deleted.length === 0)
    throw conflict('Someone has registered with this record. Release it first.');
  noteRecord(id);
}

/** The account stays as it is. Only the identifier becomes free. */
export async function releaseRecord(
  promotionId: number,
  id: number,
  seenUserId: number | undefined,
): Promise<Eligibility> {
  const { user_id } = await recordById(promotionId, id);
  if (user_id) {
    if (seenUserId && seenUserId !== user_id) {
      throw conflict('Someone else has registered with this record since you looked.');
    }
    await db()
      .update(eligibilities)
      .set({ user_id: null })
      .where(and(eq(eligibilities.id, id), eq(eligibilities.user_id, user_id)));
  }
  noteRecord(id);
  noteForAudit({ about_user_id: user_id });
  return recordById(promotionId, id);
}
