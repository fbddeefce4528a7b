import {
  changeSubscription,
  DEFAULT_SUBSCRIPTION,
  type Subscription,
} from '@brushwork/contracts/subscriptions';
import { eq, getTableColumns } from 'drizzle-orm';
import { db, onlyRow, transaction } from '../platform/database/database';
import { subscriptions } from './tables';

const { user_id: _, ...subscriptionColumns } = getTableColumns(subscriptions);

export async function subscriptionOf(userId: number): Promise<Subscription> {
  const [stored] = await db()
    .select(subscriptionColumns)
    .from(subscriptions)
    .where(eq(subscriptions.user_id, userId));
  return stored ?? DEFAULT_SUBSCRIPTION;
}

export function saveSubscription(
  userId: number,
  change: Partial<Subscription>,
): Promise<Subscription> {
  return transaction(async () => {
    // Makes the row or locks it, so that two changes at once both count.
    const current = await db()
      .insert(subscriptions)
      .values({ user_id: userId, ...DEFAULT_SUBSCRIPTION })
      .onConflictDoUpdate({ target: subscriptions.user_id, set: { user_id: userId } })
      .returning(subscriptionColumns);
    const next = changeSubscription(onlyRow(current), change);
    await db().update(subscriptions).set(next).where(eq(subscriptions.user_id, userId));
    return next;
  });
}
