import type { Gift } from '@brushwork/contracts/api/gifts';
import { pointsText } from '@brushwork/contracts/points-text';
import { eq } from 'drizzle-orm';
import { spellDay } from '../calendar/days';
import { notify, withdrawNotifications } from '../notifications/notify';
import { db, onlyRow } from '../platform/database/database';
import { push, rooms } from '../platform/realtime';
import { promotionOrigin } from '../promotions/hosts';
import { mailMember } from '../subscriptions/mail-member';
import type { Member } from '../users/member';
import { presentPerson } from '../users/present';
import type { BonusRecord } from '../works/tables';
import { gifts } from './tables';

const STUDIO_PATH = '/home';

/** It is not handed the giver, so it can say no more of them than the gift does. */
export async function announceOffer(recipient: Member, gift: Gift): Promise<void> {
  const { user, promotion } = recipient;
  const title = 'A gift for you';
  const giver = gift.earned_by_name ?? 'An anonymous participant';
  const news = `${giver} has offered you ${pointsText(gift.points, promotion, 'bonus')}`;
  await notify({
    userId: user.id,
    type: 'gift',
    key: `gift:${gift.id}`,
    title,
    message: `${news}.`,
    link: STUDIO_PATH,
  });
  await mailMember(recipient, 'email_gallery', {
    subject: news,
    heading: title,
    paragraphs: [
      `${news}, earned by finishing a painting in ${promotion.program_name}.`,
      `Accept by ${spellDay(promotion.logging_ends_on)}, and the gift goes towards your own.`,
    ],
    action: { label: 'Open your gift', url: promotionOrigin(promotion) + STUDIO_PATH },
  });
  push(rooms.user(user.id), 'session.changed', {});
}

/** The giver is notified of an acceptance, and not of a refusal. */
export async function announceAnswer({ user }: Member, bonus: BonusRecord): Promise<void> {
  const key = `gift:${bonus.id}`;
  await withdrawNotifications(key, user.id);
  push(rooms.user(user.id), 'session.changed', {});

  const { giver_id } = onlyRow(await db().select().from(gifts).where(eq(gifts.bonus_id, bonus.id)));
  if (giver_id === null || !bonus.applied) return;
  await notify({
    userId: giver_id,
    type: 'gift',
    key,
    title: 'Gift accepted',
    message: `${presentPerson(user).profile.full_name} has accepted your gift.`,
    link: '/activities',
  });
}
