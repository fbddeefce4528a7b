import type { Notice } from '@brushwork/contracts/api/dashboard';
import { DASHBOARD_LIMITS } from '@brushwork/contracts/dashboard';
import { COORDINATOR_OR_ABOVE, hasRole } from '@brushwork/contracts/roles';
import { and, arrayOverlaps, desc, eq, gt, isNull, or, type SQL, sql } from 'drizzle-orm';
import { lockForEditing } from '../editing/revisions';
import type { PageWindow } from '../http/paging';
import { locationTree } from '../locations/tree';
import { notifyPromotion, withdrawNotifications } from '../notifications/notify';
import { now } from '../platform/clock';
import { db, onlyRow } from '../platform/database/database';
import { conflict, forbidden, notFound } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { type UserRecord, users } from '../users/tables';
import { nameOf } from './people';
import { isInScope, type Scope, storedScope } from './scope';
import { notices } from './tables';

const NOTICES: RateLimit = {
  name: 'notices',
  max: DASHBOARD_LIMITS.noticesPerDay,
  windowMinutes: 24 * 60,
  message: `You can send ${DASHBOARD_LIMITS.noticesPerDay} notifications a day.`,
};

/** The same words to the same people within this time are a retry. */
const RETRY_MS = 10 * 60_000;

const keyOf = (id: number): string => `notice:${id}`;

function reached({ promotion, locationIds }: Scope): SQL | undefined {
  const overlaps = locationIds?.length
    ? arrayOverlaps(notices.location_ids, [...locationIds])
    : undefined;
  const isNear = locationIds ? or(isNull(notices.location_ids), overlaps) : undefined;
  return and(eq(notices.promotion_id, promotion.id), isNear);
}

export function countNotices(scope: Scope): Promise<number> {
  return db().$count(notices, reached(scope));
}

export async function listNotices(
  user: UserRecord,
  scope: Scope,
  { limit, offset }: PageWindow = { limit: 1, offset: 0 },
  which?: SQL,
): Promise<Notice[]> {
  const tree = await locationTree(scope.promotion.id);
  const rows = await db()
    .select({ notice: notices, sender: nameOf(users) })
    .from(notices)
    .leftJoin(users, eq(users.id, notices.sender_id))
    .where(and(reached(scope), which))
    .orderBy(desc(notices.id))
    .limit(limit)
    .offset(offset);
  return rows.map(({ notice, sender }) => ({
    ...notice,
    sender,
    location:
      notice.location_ids &&
      (tree.byId.get(notice.location_ids[0] ?? 0)?.name ?? 'A former location'),
    created_at: notice.created_at.toISOString(),
    can_withdraw: notice.sender_id === user.id || hasRole(user.role, COORDINATOR_OR_ABOVE),
  }));
}

export async function sendNotice(user: UserRecord, scope: Scope, message: string): Promise<Notice> {
  const stored = storedScope(scope);
  await lockForEditing(`notices:${user.id}`);
  const isRetry = and(
    eq(notices.sender_id, user.id),
    eq(notices.message, message),
    sql`${notices.location_ids} is not distinct from ${sql.param(stored.location_ids)}::int[]`,
    gt(notices.created_at, new Date(now().getTime() - RETRY_MS)),
  );
  const [earlier] = await listNotices(user, scope, undefined, isRetry);
  if (earlier) return earlier;

  await spend(NOTICES, user.id);
  const recipient_count = await db().$count(users, isInScope(scope));
  if (recipient_count === 0) throw conflict('Nobody has registered there yet.');
  const { id } = onlyRow(
    await db()
      .insert(notices)
      .values({ ...stored, sender_id: user.id, message, recipient_count })
      .returning(),
  );
  await notifyPromotion(
    scope.promotion.id,
    { type: 'coordinator', key: keyOf(id), title: 'From your coordinator', message },
    scope.locationIds ? isInScope(scope) : undefined,
  );
  return onlyRow(await listNotices(user, scope, undefined, eq(notices.id, id)));
}

export async function withdrawNotice(user: UserRecord, scope: Scope, id: number): Promise<void> {
  const [notice] = await listNotices(user, scope, undefined, eq(notices.id, id));
  if (!notice) throw notFound('Notification');
  if (!notice.can_withdraw) throw forbidden('You can withdraw only your own notifications.');
  await db().delete(notices).where(eq(notices.id, id));
  await withdrawNotifications(keyOf(id));
}

export async function removeNoticesOf(promotionId: number): Promise<void> {
  await db().delete(notices).where(eq(notices.promotion_id, promotionId));
}
