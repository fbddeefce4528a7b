import type { PageMeta } from '@brushwork/contracts/api/schemas';
import type { Account, AccountRow } from '@brushwork/contracts/api/user-admin';
import type { Role } from '@brushwork/contracts/roles';
import { and, desc, eq, inArray, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { badgeAwards } from '../badges/tables';
import { BY_NAME, matchesNameOrAddress } from '../dashboard/people';
import { withRevision } from '../editing/revisions';
import { type PagedCall, type PageWindow, pageMeta, pageWindow } from '../http/paging';
import { db } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { scoreOf } from '../points/ledger';
import { pointEntries } from '../points/tables';
import { onPromotionClock } from '../promotions/clock';
import { promotionById } from '../promotions/queries';
import { locations, promotions, resellers } from '../promotions/tables';
import { isLocked } from '../sessions/lockouts';
import { signsOn } from '../sso/policy';
import { presentPerson } from '../users/present';
import { superCoordinatorPromotions as assignments, type UserRecord, users } from '../users/tables';
import { works } from '../works/tables';

async function readRows(
  condition: SQL | undefined,
  { limit, offset }: PageWindow,
): Promise<(UserRecord & { row: AccountRow })[]> {
  const found = await db()
    .select({
      user: users,
      location: { id: locations.id, name: locations.name },
      reseller: { id: resellers.id, name: resellers.name },
    })
    .from(users)
    .leftJoin(locations, eq(locations.id, users.location_id))
    .leftJoin(resellers, eq(resellers.id, users.reseller_id))
    .where(condition)
    .orderBy(...BY_NAME)
    .limit(limit)
    .offset(offset);
  const ids = found.map(({ user }) => user.id);
  const assigned = await db()
    .select({ userId: assignments.user_id, id: promotions.id, name: promotions.name })
    .from(assignments)
    .innerJoin(promotions, eq(promotions.id, assignments.promotion_id))
    .where(inArray(assignments.user_id, ids))
    .orderBy(promotions.name, promotions.id);

  // They are all of one promotion, or all staff.
  const promotionId = found[0]?.user.promotion_id;
  const promotion = promotionId ? await promotionById(promotionId) : null;
  return found.map(({ user, location, reseller }) => ({
    ...user,
    row: {
      ...user,
      ...presentPerson(user),
      location,
      reseller,
      super_coordinator_promotions: assigned.filter(({ userId }) => userId === user.id),
      is_email_verified: user.email_verified_at !== null,
      is_locked: onPromotionClock(promotion, () => isLocked(user)),
      last_login_at: user.last_login_at?.toISOString() ?? null,
      created_at: user.created_at.toISOString(),
    },
  }));
}

/** A page of a promotion's users or, given null, of the staff. */
export async function listAccounts(
  promotionId: number | null,
  call: PagedCall & { query: { search?: string; role?: Role } },
): Promise<{ data: AccountRow[]; meta: PageMeta }> {
  const { search, role } = call.query;
  const condition = and(
    promotionId ? eq(users.promotion_id, promotionId) : isNull(users.promotion_id),
    role && eq(users.role, role),
    matchesNameOrAddress(search),
  );
  const found = await readRows(condition, pageWindow(call));
  const meta = pageMeta(call, await db().$count(users, condition));
  return { data: found.map(({ row }) => row), meta };
}

export async function readAccount(id: number): Promise<Account> {
  const [user] = await readRows(eq(users.id, id), { limit: 1, offset: 0 });
  if (!user) throw notFound('User');
  const { row, is_wall_expert, time_zone, backlog_date } = user;
  const { revision } = withRevision([
    [user.first_name, user.last_name, user.email, time_zone, backlog_date, is_wall_expert],
    [user.role, user.location_id, user.reseller_id, row.super_coordinator_promotions],
  ]);
  const isUnderWay = and(isNull(works.completed_on), isNotNull(works.painting_id));
  const awards = await db().select().from(badgeAwards).where(eq(badgeAwards.user_id, id));
  return {
    ...row,
    is_wall_expert,
    time_zone,
    backlog_date,
    revision,
    signs_on: await signsOn(user),
    total_points: (await scoreOf(id)).total_points,
    has_current_work: (await db().$count(works, and(eq(works.user_id, id), isUnderWay))) > 0,
    badge_ids: awards.map(({ badge_id }) => badge_id),
    corrections: await db()
      .select()
      .from(pointEntries)
      .where(and(eq(pointEntries.user_id, id), eq(pointEntries.source, 'correction')))
      .orderBy(desc(pointEntries.id)),
  };
}
