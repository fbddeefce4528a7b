import { and, eq, gt, isNotNull, type SQL, sql } from 'drizzle-orm';
import { addDays, type Day } from '../calendar/days';
import { wallClock } from '../calendar/zones';
import { evaluationsOpenOn } from '../evaluations/due';
import { now } from '../platform/clock';
import { db, transaction } from '../platform/database/database';
import { enqueue, type Job } from '../platform/jobs';
import { once } from '../platform/once';
import { onPromotionClock, promotionToday } from '../promotions/clock';
import { findPromotion, type PromotionRecord } from '../promotions/queries';
import { users } from '../users/tables';
import { mailDailyTips } from './daily-tip';
import { remindOfEvaluations } from './evaluation-reminder';

const OPENS_AT = '07:00';
/** After downtime a round is made up until this time. An earlier day's never is. */
const CLOSES_AT = '20:00';

/** Outside the program, rounds go on for this long after an evaluation has opened. */
const REMINDER_DAYS = 28;

export const BATCH_SIZE = 50;

/** One day's mail to the members who share a time zone, from the user after `afterId`. */
interface Round {
  promotionId: number;
  zone: string;
  day: Day;
  afterId: number;
}

/** The day whose round is open in a zone, if one is. */
function openDayIn(zone: string): Day | undefined {
  const { day, time } = wallClock(zone, now());
  return time >= OPENS_AT && time < CLOSES_AT ? day : undefined;
}

function zoneOfMember(promotion: PromotionRecord): SQL<string> {
  return sql`coalesce(${users.time_zone}, ${promotion.time_zone})`;
}

function isRecipient(promotion: PromotionRecord): SQL | undefined {
  return and(
    eq(users.promotion_id, promotion.id),
    isNotNull(users.email_verified_at),
    sql`${users.flags} @> '{"has_seen_tutorial": true}'`,
  );
}

/** Claims, mail and the job for the next batch commit together, so a round survives any crash. */
function mailBatch(promotion: PromotionRecord, round: Round): Promise<void> {
  return transaction(async () => {
    const isInZone = eq(zoneOfMember(promotion), round.zone);
    const people = await db()
      .select()
      .from(users)
      .where(and(isRecipient(promotion), isInZone, gt(users.id, round.afterId)))
      .orderBy(users.id)
      .limit(BATCH_SIZE);
    const last = people.at(-1);
    if (!last) return;

    await mailDailyTips(promotion, people, round.day);
    for (const user of people) await remindOfEvaluations({ user, promotion }, round.day);
    if (people.length === BATCH_SIZE) await enqueue(roundJob, { ...round, afterId: last.id });
  });
}

export const roundJob: Job<Round> = {
  name: 'morning-round',
  retries: 8,
  retryDelaySeconds: 15,
  expireSeconds: 120,

  async run(round) {
    const promotion = await findPromotion(round.promotionId);
    if (!promotion) return;
    await onPromotionClock(promotion, async () => {
      if (openDayIn(round.zone) === round.day) await mailBatch(promotion, round);
    });
  },
};

/** Spares the database the many promotions that are over, or not yet begun. */
async function mayHaveMail(promotion: PromotionRecord): Promise<boolean> {
  // A member's own day may be the one before the promotion's, or the one after.
  for (const day of [-1, 0, 1].map((shift) => addDays(promotionToday(promotion), shift))) {
    if (day >= promotion.starts_on && day <= promotion.ends_on) return true;
    const open = await evaluationsOpenOn(promotion, day);
    if (open.some(({ opens_on }) => day <= addDays(opens_on, REMINDER_DAYS))) return true;
  }
  return false;
}

/** Starts the round in each of the members' zones where it is time, once a day. */
export async function startRounds(promotion: PromotionRecord): Promise<void> {
  if (!(await mayHaveMail(promotion))) return;
  const zones = await db()
    .selectDistinct({ zone: zoneOfMember(promotion) })
    .from(users)
    .where(isRecipient(promotion));
  for (const { zone } of zones) {
    const day = openDayIn(zone);
    if (!day) continue;
    await once(`morning-round:${promotion.id}:${zone}:${day}`, () =>
      mailBatch(promotion, { promotionId: promotion.id, zone, day, afterId: 0 }),
    );
  }
}
