import { and, eq, isNull, sql } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { invalid, Refusal } from '../platform/errors';
import type { Member } from '../users/member';
import { hasIdentifier } from './identifiers';
import { identifierLabel } from './label';
import { type EligibilityRecord, eligibilities } from './tables';

const FAULTS = {
  blank: (label: string) => invalid(`${label} is required.`, 'identifier'),
  used: (label: string) => invalid(`${label} is already in use.`, 'identifier'),
  unknown: (label: string) =>
    new Refusal(404, `Invalid ${label}.`, { identifier: `Invalid ${label}.` }),
};

export async function identifierRefusal(
  promotionId: number,
  fault: keyof typeof FAULTS,
): Promise<Refusal> {
  return FAULTS[fault](await identifierLabel(promotionId));
}

/** An identifier's record. Refuses one that is blank, unknown or in use. */
export async function unclaimedRecord(
  promotionId: number,
  identifier: string,
): Promise<EligibilityRecord> {
  if (identifier.trim() === '') throw await identifierRefusal(promotionId, 'blank');
  const [record] = await db()
    .select()
    .from(eligibilities)
    .where(hasIdentifier(promotionId, identifier));
  if (!record) throw await identifierRefusal(promotionId, 'unknown');
  if (record.user_id) throw await identifierRefusal(promotionId, 'used');
  return record;
}

/** Gives an identifier to a member who has none. Of two who ask at once, one is refused. */
export async function claimIdentifier(
  { user, promotion }: Member,
  identifier: string,
): Promise<EligibilityRecord> {
  const { id } = await unclaimedRecord(promotion.id, identifier);
  const [claimed] = await db()
    .update(eligibilities)
    .set({ user_id: user.id })
    .where(and(eq(eligibilities.id, id), isNull(eligibilities.user_id)))
    .returning();
  if (!claimed) throw await identifierRefusal(promotion.id, 'used');
  return claimed;
}

/**
 * Marks records as registered where an account has their address and no record yet: for programs
 * that ask for no identifier, and for people who joined before the roster came.
 */
export async function claimByAddress(
  promotionId: number,
  among: { recordIds: number[] } | { email: string },
): Promise<void> {
  const isAmong =
    'email' in among
      ? sql`record.email = ${among.email}`
      : sql`record.id = any(${sql.param(among.recordIds)}::integer[])`;
  await db().execute(sql`
    update eligibilities set user_id = matched.user_id
    from (
      select users.id as user_id, min(record.id) as record_id
      from eligibilities record
      join users on users.promotion_id = record.promotion_id and users.email = record.email
      where record.promotion_id = ${promotionId} and record.user_id is null and ${isAmong}
        and not exists (select from eligibilities own where own.user_id = users.id)
      group by users.id
    ) matched
    where eligibilities.id = matched.record_id and eligibilities.user_id is null`);
}
