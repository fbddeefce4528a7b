import type { Day } from '../calendar/days';
import { promotionOrigin } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';
import { mailMember } from '../subscriptions/mail-member';
import { programDay } from '../tips/schedule';
import { tipOfTheDay } from '../tips/tips';
import type { UserRecord } from '../users/tables';
import { claimDay } from './claims';

/** Mails the day's tip to those who want it and have not had it. */
export async function mailDailyTips(
  promotion: PromotionRecord,
  people: readonly UserRecord[],
  day: Day,
): Promise<void> {
  if (day < promotion.starts_on || day > promotion.ends_on) return;
  const origin = promotionOrigin(promotion);
  const progress = `day ${programDay(promotion, day)} of ${programDay(promotion, promotion.ends_on)}`;
  const ids = people.map(({ id }) => id);
  const claimed = await claimDay(ids, 'tip', day);

  for (const user of people.filter(({ id }) => claimed.has(id))) {
    const member = { user, promotion };
    const tip = await tipOfTheDay(member);
    if (!tip) return;
    await mailMember(member, 'email_daily', {
      subject: tip.emailSubject,
      heading: tip.title,
      image: tip.emailImage,
      paragraphs: [tip.summary, `It’s ${progress}, ${user.first_name}. Your painting is waiting.`],
      action: { label: 'Read today’s tip', url: origin + tip.path },
      footerLinks: [{ label: 'Open the Studio', url: `${origin}/home` }],
    });
  }
}
