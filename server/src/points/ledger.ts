import { and, between, eq, type SQL, sql } from 'drizzle-orm';
import type { Day } from '../calendar/days';
import { now } from '../platform/clock';
import { db, onlyRow, prepared, transaction } from '../platform/database/database';
import { statement } from '../platform/database/statement';
import { domainEvent } from '../platform/domain-events';
import { push, rooms } from '../platform/realtime';
import type { Member } from '../users/member';
import { type PointEntry, pointEntries, scores } from './tables';

const { placeholder } = sql;

export interface Score {
  total_points: number;
  days_logged: number;
}

export type Payment = Pick<PointEntry, 'source' | 'source_key'>;
export type Credit = Payment & Pick<PointEntry, 'recorded_on' | 'label' | 'points'>;

export interface PointsChange {
  member: Member;
  recorded_on: Day;
  /** Negative when points were given back. */
  change: number;
  total: number;
}

/** Emitted with the member's lock held. */
export const pointsChanged = domainEvent<PointsChange>();

const scoreColumns = { total_points: scores.total_points, days_logged: scores.days_logged };
const ownScore = eq(scores.user_id, placeholder('user_id'));

const selectScore = prepared((database) =>
  database.select(scoreColumns).from(scores).where(ownScore).prepare('select_score'),
);

const lockScore = prepared((database) =>
  database.select(scoreColumns).from(scores).where(ownScore).for('update').prepare('lock_score'),
);

const addToScore = prepared((database) =>
  database
    .update(scores)
    .set({ total_points: sql`${scores.total_points} + ${placeholder('change')}` })
    .where(ownScore)
    .returning(scoreColumns)
    .prepare('add_to_score'),
);

/** Returns no row if the entry is there already. */
const insertAndAdd = statement<Pick<Score, 'total_points'>>(
  'credit_points',
  sql`
    with paid as (
      insert into ${pointEntries} (user_id, recorded_on, source, source_key, label, points, created_at)
      values (${placeholder('user_id')}, ${placeholder('recorded_on')}, ${placeholder('source')},
        ${placeholder('source_key')}, ${placeholder('label')}, ${placeholder('points')},
        ${placeholder('created_at')})
      on conflict do nothing returning points)
    update ${scores} set total_points = total_points + paid.points
    from paid where ${ownScore} returning total_points`,
);

const selectEntries = prepared((database) =>
  database
    .select()
    .from(pointEntries)
    .where(
      and(
        eq(pointEntries.user_id, placeholder('user_id')),
        between(pointEntries.recorded_on, placeholder('from'), placeholder('to')),
      ),
    )
    .orderBy(pointEntries.id)
    .prepare('select_point_entries'),
);

export async function openScore({ user, promotion }: Member): Promise<void> {
  await db().insert(scores).values({ user_id: user.id, promotion_id: promotion.id });
}

/** Staff have no score, and read as zero. */
export async function scoreOf(userId: number): Promise<Score> {
  const [score] = await selectScore().execute({ user_id: userId });
  return score ?? { total_points: 0, days_logged: 0 };
}

export function pointEntriesOf(userId: number, from: Day, to: Day): Promise<PointEntry[]> {
  return selectEntries().execute({ user_id: userId, from, to });
}

/**
 * Runs a transaction that holds a member's lock. Everything that changes their points, days or
 * works goes through here, so one person's parallel requests take turns and see each other.
 */
export function withMemberLock<Result>(
  { user }: Member,
  work: (score: Score) => Promise<Result>,
): Promise<Result> {
  return transaction(async () => work(onlyRow(await lockScore().execute({ user_id: user.id }))));
}

function announce(change: PointsChange): Promise<void> {
  push(rooms.user(change.member.user.id), 'points.changed', { total_points: change.total });
  return pointsChanged.emit(change);
}

async function changeTotal(member: Member, recorded_on: Day, change: number): Promise<void> {
  const { total_points } = onlyRow(await addToScore().execute({ user_id: member.user.id, change }));
  await announce({ member, recorded_on, change, total: total_points });
}

/** Pays for something, unless it has been paid for. Returns whether it paid. Needs the lock. */
export async function credit(member: Member, entry: Credit): Promise<boolean> {
  const { recorded_on, points } = entry;
  const [score] = await insertAndAdd({
    user_id: member.user.id,
    created_at: now().toISOString(),
    ...entry,
  });
  if (!score) return false;
  await announce({ member, recorded_on, change: points, total: score.total_points });
  return true;
}

function ownEntry({ user }: Member, { source, source_key }: Payment): SQL | undefined {
  return and(
    eq(pointEntries.user_id, user.id),
    eq(pointEntries.source, source),
    eq(pointEntries.source_key, source_key),
  );
}

/**
 * Pays for something, or changes what was paid for it. The total moves once, by the difference, so
 * no listener sees it dip. Needs the lock.
 */
export async function reprice(member: Member, entry: Credit): Promise<void> {
  if (await credit(member, entry)) return;
  const { label, points } = entry;
  const paid = onlyRow(await db().select().from(pointEntries).where(ownEntry(member, entry)));
  await db().update(pointEntries).set({ label, points }).where(eq(pointEntries.id, paid.id));
  if (points !== paid.points) await changeTotal(member, paid.recorded_on, points - paid.points);
}

/** Takes back exactly what was paid, whatever the promotion's rates are now. Needs the lock. */
export async function reverse(member: Member, payment: Payment): Promise<void> {
  const [entry] = await db().delete(pointEntries).where(ownEntry(member, payment)).returning();
  if (entry) await changeTotal(member, entry.recorded_on, -entry.points);
}

const addToDays = prepared((database) =>
  database
    .update(scores)
    .set({ days_logged: sql`${scores.days_logged} + ${placeholder('change')}` })
    .where(ownScore)
    .prepare('add_to_days_logged'),
);

export async function changeDaysLogged({ user }: Member, change: 1 | -1): Promise<void> {
  await addToDays().execute({ user_id: user.id, change });
}
