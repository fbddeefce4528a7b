import { hasRole, LOCAL_COORDINATOR_ROLES } from '@brushwork/contracts/roles';
import { and, eq } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { conflict } from '../platform/errors';
import { endSessions } from '../sessions/sessions';
import { sessions } from '../sessions/tables';
import { type UserRecord, users } from '../users/tables';
import { updateUser } from '../users/update';
import type { Identity } from './identity';
import type { KnownDetails } from './known-details';
import { signOnIdentities as identities } from './tables';

export type IdentityRecord = typeof identities.$inferSelect;

const ADDRESS_IN_USE =
  'There is already an account with your email address, and we could not be sure that it is yours. Your coordinator can help to connect the two.';

export function identitiesOf(userId: number): Promise<IdentityRecord[]> {
  return db().select().from(identities).where(eq(identities.user_id, userId));
}

/** False if the account or the person is already linked. */
export async function link(
  { issuer, subject }: Identity,
  promotion_id: number,
  user_id: number,
  { udfs }: KnownDetails,
): Promise<boolean> {
  const linked = await db()
    .insert(identities)
    .values({ issuer, subject, promotion_id, user_id, udfs })
    .onConflictDoNothing()
    .returning({ id: identities.id });
  return linked.length > 0;
}

export async function unlink(userId: number): Promise<void> {
  await db().delete(identities).where(eq(identities.user_id, userId));
  await endSessions(eq(sessions.user_id, userId));
}

async function linkedUserId(
  { issuer, subject }: Identity,
  promotionId: number,
  { udfs }: KnownDetails,
): Promise<number | undefined> {
  const [found] = await db()
    .update(identities)
    .set({ udfs })
    .where(
      and(
        eq(identities.promotion_id, promotionId),
        eq(identities.issuer, issuer),
        eq(identities.subject, subject),
      ),
    )
    .returning({ user_id: identities.user_id });
  return found?.user_id;
}

/**
 * An account from before sign-on is found by its address, once. Both sides must have verified it:
 * otherwise typing someone's address, there or here, would be a way into what is theirs.
 */
async function adoptedUserId(
  identity: Identity,
  promotionId: number,
  known: KnownDetails,
): Promise<number | undefined> {
  if (!known.email) return undefined;
  const hasAddress = and(eq(users.promotion_id, promotionId), eq(users.email, known.email));
  const [user] = await db().select().from(users).where(hasAddress);
  if (!user) return undefined;
  const isProven = known.isEmailVerified && user.email_verified_at !== null;
  if (isProven && (await link(identity, promotionId, user.id, known))) return user.id;
  // Another tab may have linked it meanwhile.
  if ((await linkedUserId(identity, promotionId, known)) === user.id) return user.id;
  throw conflict(ADDRESS_IN_USE);
}

/** A person's account, brought up to date with the extras. A newcomer has none. */
export async function accountFor(
  identity: Identity,
  promotionId: number,
  known: KnownDetails,
): Promise<UserRecord | undefined> {
  const id =
    (await linkedUserId(identity, promotionId, known)) ??
    (await adoptedUserId(identity, promotionId, known));
  if (!id) return undefined;
  const user = await updateUser(id, known.followed);
  // A local coordinator's location decides whose records they see.
  if (hasRole(user.role, LOCAL_COORDINATOR_ROLES)) return user;
  return updateUser(id, { location_id: known.location_id });
}
