import type { Gift } from '@brushwork/contracts/api/gifts';
import { and, count, desc, eq, isNull, not, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { PageWindow } from '../http/paging';
import { db, onlyRow, prepared } from '../platform/database/database';
import type { Member } from '../users/member';
import { fullName, personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { workBonuses } from '../works/tables';
import { areGiftsOpen } from './recipients';
import { gifts } from './tables';

const givers = alias(users, 'givers');

/** A condition on `gifts`: the user gave it or was offered it. */
export function concerns(userId: number): SQL {
  return sql`${gifts.bonus_id} in (
    select g.bonus_id from gifts g where g.giver_id = ${userId}
    union all
    select b.id from work_bonuses b where b.owned_by_id = ${userId})`;
}

/** All that is said about a gift comes from here, where an anonymous giver is never even read. */
export async function readGifts(
  viewer: Member,
  condition: SQL,
  { limit, offset }: PageWindow = { limit: 1, offset: 0 },
): Promise<Gift[]> {
  const rows = await db()
    .select({
      bonus: workBonuses,
      anonymous: gifts.is_anonymous,
      offered_on: gifts.offered_on,
      recipient: personColumns,
      giver: { first_name: givers.first_name, last_name: givers.last_name },
    })
    .from(gifts)
    .innerJoin(workBonuses, eq(workBonuses.id, gifts.bonus_id))
    .innerJoin(users, eq(users.id, workBonuses.owned_by_id))
    .leftJoin(givers, and(eq(givers.id, gifts.giver_id), not(gifts.is_anonymous)))
    .where(condition)
    .orderBy(desc(gifts.offered_on), desc(gifts.bonus_id))
    .limit(limit)
    .offset(offset);

  return rows.map(({ bonus, anonymous, offered_on, recipient, giver }) => ({
    ...bonus,
    owned_by_name: presentPerson(recipient).profile.full_name,
    earned_by_name: giver && fullName(giver),
    earned_by_first_name: giver?.first_name ?? null,
    flags: { anonymous },
    offered_on,
    has_lapsed: bonus.applied === null && !areGiftsOpen(viewer),
  }));
}

const selectWaiting = prepared((database) =>
  database
    .select({ waiting: count() })
    .from(workBonuses)
    .where(
      and(
        eq(workBonuses.owned_by_id, sql.placeholder('user_id')),
        isNull(workBonuses.work_id),
        isNull(workBonuses.applied),
      ),
    )
    .prepare('count_waiting_gifts'),
);

export async function countWaiting(member: Member): Promise<number> {
  if (!areGiftsOpen(member)) return 0;
  return onlyRow(await selectWaiting().execute({ user_id: member.user.id })).waiting;
}
