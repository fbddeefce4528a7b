import { and, eq } from 'drizzle-orm';
import { earlier } from '../calendar/days';
import { areGiftsOpen, countRecipients } from '../gifts/recipients';
import { db, onlyRow } from '../platform/database/database';
import { domainEvent } from '../platform/domain-events';
import { conflict, notFound } from '../platform/errors';
import { credit, withMemberLock } from '../points/ledger';
import { type Member, todayFor } from '../users/member';
import { announceWork } from './progress';
import { type BonusRecord, workBonuses, works } from './tables';

/** A member accepted or declined a bonus that was given to them. Their lock is held. */
export const giftAnswered = domainEvent<{ member: Member; bonus: BonusRecord }>();

const EARNED = { source: 'bonus', label: 'Bonus for a finished work' } as const;
/** The ledger names no giver, so it can neither give one away nor outlast their account. */
const GIVEN = { source: 'gift', label: 'A gift' } as const;

export async function ownBonus({ user }: Member, id: number): Promise<BonusRecord> {
  const [bonus] = await db()
    .select()
    .from(workBonuses)
    .where(and(eq(workBonuses.id, id), eq(workBonuses.owned_by_id, user.id)));
  if (!bonus) throw notFound('Bonus');
  return bonus;
}

/** Records the one choice that a bonus allows. Needs its owner's lock. */
async function close(
  bonus: BonusRecord,
  choice: { applied: boolean; is_given?: true },
): Promise<BonusRecord> {
  if (bonus.is_given) throw conflict('This bonus has already been given away.');
  if (bonus.applied !== null) {
    throw conflict(`This bonus has already been ${bonus.applied ? 'credited' : 'declined'}.`);
  }
  await db().update(workBonuses).set(choice).where(eq(workBonuses.id, bonus.id));
  if (bonus.work_id !== null) announceWork({ id: bonus.work_id, user_id: bonus.owned_by_id });
  return { ...bonus, ...choice };
}

/** Credits or declines a bonus that the member owns. Repeating the same choice changes nothing. */
export function decideBonus(
  member: Member,
  bonusId: number,
  accept: boolean,
): Promise<BonusRecord> {
  return withMemberLock(member, async () => {
    const found = await ownBonus(member, bonusId);
    if (found.applied === accept && !found.is_given) return found;
    const isGift = found.work_id === null;
    if (isGift && !areGiftsOpen(member)) throw conflict('Gifts closed when logging ended.');

    const bonus = await close(found, { applied: accept });
    if (accept) {
      await credit(member, {
        ...(isGift ? GIVEN : EARNED),
        source_key: String(bonus.id),
        recorded_on: earlier(todayFor(member), member.promotion.ends_on),
        points: bonus.points,
      });
    }
    if (isGift) await giftAnswered.emit({ member, bonus });
    return bonus;
  });
}

/** Closes an earned bonus, and returns the recipient's new one. Needs the earner's lock. */
export async function giveBonus(bonus: BonusRecord, recipientId: number): Promise<BonusRecord> {
  if (bonus.work_id === null) throw conflict("A gift can't be passed on.");
  const work = onlyRow(await db().select().from(works).where(eq(works.id, bonus.work_id)));
  if (!work.finalised_at) throw conflict('Post this work or keep it private first.');
  await close(bonus, { applied: false, is_given: true });
  const given = { owned_by_id: recipientId, points: bonus.points };
  return onlyRow(await db().insert(workBonuses).values(given).returning());
}

/** The last step of finalising a work. With nobody to give the bonus to, its earner gets it. */
export async function settleBonus(member: Member, workId: number): Promise<void> {
  const bonus = onlyRow(
    await db().select().from(workBonuses).where(eq(workBonuses.work_id, workId)),
  );
  if (bonus.applied !== null) return;
  if (bonus.points > 0 && (await countRecipients(member)) > 0) return;
  await decideBonus(member, bonus.id, true);
}
