import type {
  PromotionListRoutes,
  PromotionPhase,
  PromotionRow,
} from '@brushwork/contracts/api/promotion-list';
import type { PageMeta } from '@brushwork/contracts/api/schemas';
import { and, count, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { weekCount } from '../calendar/program';
import { pageMeta, pageWindow } from '../http/paging';
import type { Call } from '../http/route';
import { now } from '../platform/clock';
import { db, onlyRow } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { isDisabled, onPromotionClock, promotionToday } from '../promotions/clock';
import { promotionOrigin } from '../promotions/hosts';
import { type PromotionRecord, promotionFrom } from '../promotions/queries';
import { organizations, promotions } from '../promotions/tables';
import { superCoordinatorPromotions as assignments, type UserRecord } from '../users/tables';

type ListCall = Call<PromotionListRoutes['GET /api/promotions']>;

export function phaseOf(promotion: PromotionRecord): PromotionPhase {
  return onPromotionClock(promotion, () => {
    const today = promotionToday(promotion);
    if (isDisabled(promotion)) return 'closed';
    if (today > promotion.ends_on) return 'ended';
    if (today >= promotion.starts_on) return 'running';
    return today >= promotion.launch_on ? 'launched' : 'draft';
  });
}

function presentRow(promotion: PromotionRecord): PromotionRow {
  const phase = phaseOf(promotion);
  return {
    ...promotion,
    phase,
    url: promotionOrigin(promotion),
    is_launchpad: promotion.flags.is_launchpad,
    is_active: phase !== 'closed',
    weeks: weekCount(promotion),
  };
}

/** What `reaches` says of one promotion, as a condition on all of them. */
function reachedBy(user: UserRecord): SQL | undefined {
  if (user.role === 'Master') return undefined;
  if (user.role === 'Reseller') return eq(organizations.reseller_id, user.reseller_id ?? 0);
  const assigned = db()
    .select({ id: assignments.promotion_id })
    .from(assignments)
    .where(eq(assignments.user_id, user.id));
  return or(inArray(promotions.id, assigned), inArray(promotions.parent_promotion_id, assigned));
}

function isActive(): SQL {
  const today = sql`(${now().toISOString()}::timestamptz at time zone ${promotions.time_zone})::date`;
  return sql`coalesce(${promotions.disabled_on} >= ${today}, true)`;
}

const ifGiven = (column: AnyPgColumn, value: number | boolean | undefined): SQL | undefined =>
  value === undefined ? undefined : eq(column, value);

function wantedBy({ query, user }: ListCall): SQL | undefined {
  const active = query.is_active ?? query.active;
  const words = sql`concat_ws(' ', ${promotions.name}, ${promotions.subdomain}, ${organizations.name})`;
  return and(
    eq(promotions.is_default, false),
    reachedBy(user),
    ifGiven(promotions.organization_id, query.organization_id),
    ifGiven(organizations.reseller_id, query.reseller_id),
    ifGiven(promotions.parent_promotion_id, query.parent_promotion_id),
    ifGiven(promotions.is_parent, query.is_parent),
    active === undefined ? undefined : eq(isActive(), active),
    hasEveryWord(folded(words), query.search ?? ''),
  );
}

export async function listPromotions(
  call: ListCall,
): Promise<{ data: PromotionRow[]; meta: PageMeta }> {
  const { limit, offset } = pageWindow(call);
  const owner = eq(organizations.id, promotions.organization_id);
  const wanted = wantedBy(call);
  const rows = await db()
    .select()
    .from(promotions)
    .innerJoin(organizations, owner)
    .where(wanted)
    .orderBy(sql`lower(${promotions.name})`, promotions.id)
    .limit(limit)
    .offset(offset);
  const { total } = onlyRow(
    await db()
      .select({ total: count() })
      .from(promotions)
      .innerJoin(organizations, owner)
      .where(wanted),
  );
  return { data: rows.map(promotionFrom).map(presentRow), meta: pageMeta(call, total) };
}
