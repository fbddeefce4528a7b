import { eq, inArray, isNotNull, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { recordEvent } from '../audit/record';
import { competitions } from '../competitions/tables';
import { eligibilities } from '../eligibility/tables';
import { mailMessages } from '../mail/tables';
import { conversations } from '../messages/tables';
import { notifications } from '../notifications/tables';
import { db, transaction } from '../platform/database/database';
import { enqueue, type Job } from '../platform/jobs';
import { once } from '../platform/once';
import { todayIn } from '../promotions/clock';
import { findPromotions, type PromotionRecord, storedPromotion } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { supportRequests } from '../support/tables';
import { teams } from '../teams/tables';
import { users } from '../users/tables';
import { posts } from '../wall/tables';
import { eraseUser } from './erase';
import { promotionPurged } from './events';
import { isPurgeDue, peopleIn } from './retention';

const ROWS_PER_BATCH = 2000;
const PEOPLE_PER_BATCH = 25;

/** These go first and in bulk, so that erasing each person finds little to look through. */
function sharedRecords(id: number): [key: AnyPgColumn, which: SQL][] {
  const people = db().select({ id: users.id }).from(users).where(eq(users.promotion_id, id));
  const contests = db()
    .select({ id: competitions.id })
    .from(competitions)
    .where(eq(competitions.promotion_id, id));
  return [
    [mailMessages.id, eq(mailMessages.promotion_id, id)],
    [notifications.id, inArray(notifications.user_id, people)],
    [conversations.id, eq(conversations.promotion_id, id)],
    [posts.id, eq(posts.promotion_id, id)],
    [teams.id, inArray(teams.competition_id, contests)],
    [supportRequests.id, eq(supportRequests.promotion_id, id)],
    [eligibilities.id, eq(eligibilities.promotion_id, id)],
  ];
}

/** Returns whether there was anything left to remove. */
async function purgeBatch(id: number): Promise<boolean> {
  for (const [key, which] of sharedRecords(id)) {
    const batch = db().select({ key }).from(key.table).where(which).limit(ROWS_PER_BATCH);
    const gone = await db().delete(key.table).where(inArray(key, batch)).returning({ key });
    if (gone.length === ROWS_PER_BATCH) return true;
  }
  const people = await db()
    .select({ id: users.id })
    .from(users)
    .where(eq(users.promotion_id, id))
    .limit(PEOPLE_PER_BATCH);
  for (const person of people) await eraseUser(person.id);
  return people.length > 0;
}

function finish(promotion: PromotionRecord): Promise<void> {
  return transaction(async () => {
    await promotionPurged.emit(promotion);
    await recordEvent({
      actor_role: 'System',
      promotion_id: promotion.id,
      call: '',
      action: "Erase a promotion's people on its retention date",
    });
  });
}

/** Does one batch and queues the next. What is left is its only state, so it resumes anywhere. */
export const purgeJob: Job<{ id: number }> = {
  name: 'purge',
  retries: 5,
  retryDelaySeconds: 30,
  expireSeconds: 600,
  async run({ id }) {
    // Not from the cache, since a purge must stop as soon as its date is taken away.
    const promotion = await storedPromotion(id);
    if (!isPurgeDue(promotion)) return;
    if (await purgeBatch(id)) await enqueue(purgeJob, { id });
    else await finish(promotion);
  },
};

/** Once for the date, and again each day for as long as anybody is left. */
export async function startPurgeIfDue(promotion: PromotionRecord): Promise<void> {
  if (!isPurgeDue(promotion)) return;
  const { id, purge_on } = promotion;
  const start = (): Promise<void> => enqueue(purgeJob, { id });
  const today = `purge:${id}:${purge_on}:${todayIn(promotion)}`;
  const isFirst = await once(`purge:${id}:${purge_on}`, () => once(today, start));
  if (!isFirst && (await peopleIn(id)) > 0) await once(today, start);
}

/** Closed promotions too, which the sweep of each promotion passes over. */
export async function startDuePurges(): Promise<void> {
  for (const promotion of await findPromotions(isNotNull(promotions.purge_on))) {
    await startPurgeIfDue(promotion);
  }
}
