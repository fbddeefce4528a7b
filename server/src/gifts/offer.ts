import type { Gift, GiftOffer } from '@brushwork/contracts/api/gifts';
import { and, eq } from 'drizzle-orm';
import { db, onlyRow } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { withMemberLock } from '../points/ledger';
import { promotionToday } from '../promotions/clock';
import { deedDone } from '../users/deeds';
import type { Member } from '../users/member';
import { type UserRecord, users } from '../users/tables';
import { giveBonus, ownBonus } from '../works/bonuses';
import { announceOffer } from './announce';
import { readGifts } from './read-gifts';
import { areGiftsOpen, canReceiveFrom } from './recipients';
import { gifts } from './tables';

/** The refusal is the same for a stranger and for someone who has blocked the giver. */
async function findRecipient(giver: Member, id: number): Promise<UserRecord> {
  if (!areGiftsOpen(giver)) throw conflict('Gifts closed when logging ended.');
  const [recipient] = await db()
    .select()
    .from(users)
    .where(and(eq(users.id, id), canReceiveFrom(giver)));
  if (!recipient) throw invalid("You can't give a bonus to that person.", 'user_id');
  return recipient;
}

/**
 * Only the giver is locked, and only the recipient when they answer, so two people who give to
 * each other never wait for each other. Repeating the same offer changes nothing.
 */
export function offerBonus(giver: Member, recipientId: number, offer: GiftOffer): Promise<Gift> {
  const { user, promotion } = giver;
  const { anonymous } = offer;
  return withMemberLock(giver, async () => {
    const bonus = await ownBonus(giver, offer.parent_work_bonus);
    const isFromBonus = eq(gifts.parent_bonus_id, bonus.id);
    const [made] = await readGifts(giver, isFromBonus);
    if (made?.owned_by_id === recipientId && made.flags.anonymous === anonymous) return made;

    if (anonymous && !promotion.flags.anonymous_gift_enabled) {
      throw invalid("Gifts can't be anonymous in your program.", 'anonymous');
    }
    const recipient = await findRecipient(giver, recipientId);
    const { id } = await giveBonus(bonus, recipient.id);
    await db()
      .insert(gifts)
      .values({
        bonus_id: id,
        parent_bonus_id: bonus.id,
        giver_id: user.id,
        is_anonymous: anonymous,
        offered_on: promotionToday(promotion),
      });

    const gift = onlyRow(await readGifts(giver, isFromBonus));
    await announceOffer({ user: recipient, promotion }, gift);
    await deedDone.emit({ member: giver, kind: 'sent_gift_points', subject: bonus.id });
    return gift;
  });
}
