import type { ListedCoordinator } from '@brushwork/contracts/api/promotion-setup';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import type { PromotionRecord } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { type UserRecord, users } from '../users/tables';
import { updateUser } from '../users/update';

function accountsWith(promotionId: number, addresses: string[]): Promise<UserRecord[]> {
  return db()
    .select()
    .from(users)
    .where(and(eq(users.promotion_id, promotionId), inArray(users.email, addresses)));
}

/** The role can also be given on a user's own screen, and the list shows those people too. */
export async function coordinatorAddresses(promotion: PromotionRecord): Promise<string[]> {
  const holders = await db()
    .select({ email: users.email })
    .from(users)
    .where(and(eq(users.promotion_id, promotion.id), eq(users.role, 'Coordinator')));
  return [...new Set([...promotion.coordinators, ...holders.map(({ email }) => email)])].sort();
}

export async function listCoordinators(promotion: PromotionRecord): Promise<ListedCoordinator[]> {
  const addresses = await coordinatorAddresses(promotion);
  const accounts = await accountsWith(promotion.id, addresses);
  return addresses.map((email) => {
    const user = accounts.find((account) => account.email === email);
    if (!user) return { email, user: null };
    const name = `${user.first_name} ${user.last_name}`;
    return { email, user: { ...user, name, is_verified: user.email_verified_at !== null } };
  });
}

/** Left on the list, a former Coordinator could get the role back by verifying the address again. */
export async function unlistCoordinator(promotionId: number, email: string): Promise<void> {
  await db()
    .update(promotions)
    .set({ coordinators: sql`array_remove(${promotions.coordinators}, ${email})` })
    .where(eq(promotions.id, promotionId));
  clearCaches();
}

/** Someone who has yet to verify their address gets the role when they do: see `confirmEmail`. */
export async function applyCoordinators(
  promotionId: number,
  before: string[],
  after: string[],
): Promise<void> {
  const added = after.filter((email) => !before.includes(email));
  const removed = before.filter((email) => !after.includes(email));
  for (const { id, role, email_verified_at } of await accountsWith(promotionId, added)) {
    if (role === 'User' && email_verified_at) await updateUser(id, { role: 'Coordinator' });
  }
  for (const { id, role } of await accountsWith(promotionId, removed)) {
    if (role === 'Coordinator') await updateUser(id, { role: 'User' });
  }
}
