import { AsyncLocalStorage } from 'node:async_hooks';
import { eq, type SQL, sql } from 'drizzle-orm';
import { db, onlyRow, prepared, transaction } from '../platform/database/database';
import { folded } from '../platform/database/text-search';
import type { PointsChange } from '../points/ledger';
import { scores } from '../points/tables';
import { users } from '../users/tables';
import { recount } from './score-counts';
import { EVERYWHERE, scoreCounts, standings } from './tables';

const { placeholder } = sql;
const bulkLoad = new AsyncLocalStorage<true>();

/** Copies members into their standings. Someone still waiting to be let in counts nowhere. */
function copyMembers(which: SQL) {
  const members = db()
    .select({
      user_id: users.id,
      promotion_id: scores.promotion_id,
      location_id: sql`case when not awaits_verification then location_id end`.as('location_id'),
      is_ranked: sql`opted_in_individual_leaderboard and not awaits_verification`.as('is_ranked'),
      points: scores.total_points,
      name: folded(sql`(first_name || ' ' || last_name)`).as('name'),
    })
    .from(users)
    .innerJoin(scores, eq(scores.user_id, users.id))
    .where(which);
  return db()
    .insert(standings)
    .select(members)
    .onConflictDoUpdate({
      target: standings.user_id,
      set: {
        location_id: sql`excluded.location_id`,
        is_ranked: sql`excluded.is_ranked`,
        points: sql`excluded.points`,
        name: sql`excluded.name`,
      },
    });
}

/** Follows a member who has joined, or whose profile has changed. Call it in that transaction. */
export async function placeMember(userId: number): Promise<void> {
  if (bulkLoad.getStore()) return;
  const own = eq(standings.user_id, userId);
  const [from] = await db().select().from(standings).where(own).for('update');
  const to = onlyRow(await copyMembers(eq(users.id, userId)).returning());
  await recount({ from, to });
}

const addPoints = prepared((database) =>
  database
    .update(standings)
    .set({ points: sql`${standings.points} + ${placeholder('change')}` })
    .where(eq(standings.user_id, placeholder('user_id')))
    .returning()
    .prepare('add_to_standing'),
);

export async function followPoints({ member, change }: PointsChange): Promise<void> {
  if (bulkLoad.getStore()) return;
  const [to] = await addPoints().execute({ user_id: member.user.id, change });
  if (to) await recount({ from: { ...to, points: to.points - change }, to });
}

/** Call it before deleting a user: their standing would go with them, but not their counts. */
export function removeStanding(userId: number): Promise<void> {
  return transaction(async () => {
    const [from] = await db().delete(standings).where(eq(standings.user_id, userId)).returning();
    await recount({ from });
  });
}

/** For loading many people at once, without the bookkeeping. Call `rebuildStandings` afterwards. */
export function withoutStandings<Result>(work: () => Result): Result {
  return bulkLoad.run(true, work);
}

/** Makes a promotion's standings and counts again from its totals. Logging waits meanwhile. */
export function rebuildStandings(promotionId: number): Promise<void> {
  return transaction(async () => {
    await db().execute(sql`lock table ${standings} in exclusive mode`);
    await copyMembers(eq(scores.promotion_id, promotionId));
    await db().delete(scoreCounts).where(eq(scoreCounts.promotion_id, promotionId));
    await db().execute(sql`
      insert into ${scoreCounts} (promotion_id, place, is_ranked, points, people)
      select promotion_id, place, is_ranked, points, count(*)
      from ${standings},
        unnest(array[case when is_ranked then ${EVERYWHERE}::int end, location_id]) as place
      where promotion_id = ${promotionId} and place is not null
      group by promotion_id, place, is_ranked, points`);
  });
}
