import type { MailShare } from '@brushwork/contracts/api/library';
import { LIBRARY_LIMITS } from '@brushwork/contracts/library';
import { and, eq, inArray } from 'drizzle-orm';
import type { MailContent } from '../mail/layout';
import { queueMail } from '../mail/queue';
import { db, transaction } from '../platform/database/database';
import { type RateLimit, spend } from '../platform/rate-limit';
import { unlessRepeated } from '../platform/repeats';
import { promotionOrigin } from '../promotions/hosts';
import { listedRecipe, outlineRecipe } from '../recipes/catalogue';
import { subscriptions } from '../subscriptions/tables';
import { countTipShared, outlineTip, releasedTip } from '../tips/tips';
import type { Member } from '../users/member';
import { fullName } from '../users/present';
import { users } from '../users/tables';

const { shareRecipientsPerDay } = LIBRARY_LIMITS;

const SHARES: RateLimit = {
  name: 'library shares',
  max: shareRecipientsPerDay,
  windowMinutes: 24 * 60,
  message: `You can share with ${shareRecipientsPerDay} addresses a day.`,
};

async function mailFor(member: Member, { model, id, message }: MailShare): Promise<MailContent> {
  const { user, promotion } = member;
  const item =
    model === 'Tip'
      ? outlineTip(await releasedTip(member, id), member)
      : outlineRecipe(await listedRecipe(id));
  const sender = fullName(user);
  const kind = model.toLowerCase();
  return {
    subject: `${sender} shared a ${kind} with you: ${item.title}`,
    heading: item.title,
    paragraphs: [item.summary, message && `${sender} writes:\n${message}`].filter(Boolean),
    action: { label: `Read the ${kind}`, url: promotionOrigin(promotion) + item.path },
    footnote: `${sender} (${user.email}) sent you this from ${promotion.program_name}. You have not been added to any list.`,
  };
}

async function unsubscribedAmong(addresses: string[], promotionId: number): Promise<Set<string>> {
  const found = await db()
    .select({ email: users.email })
    .from(users)
    .innerJoin(subscriptions, eq(subscriptions.user_id, users.id))
    .where(
      and(
        eq(users.promotion_id, promotionId),
        inArray(users.email, addresses),
        eq(subscriptions.email_unsubscribe_all, true),
      ),
    );
  return new Set(found.map(({ email }) => email));
}

/**
 * Sends to every address, or to none if that would pass the daily limit. A member who has
 * unsubscribed from everything is left out, and the sender is not told.
 */
export async function shareByMail(member: Member, share: MailShare): Promise<void> {
  const { user, promotion } = member;
  const content = await mailFor(member, share);
  const mail = { promotion, userId: user.id, replyTo: user.email, content };
  const unsubscribed = await unsubscribedAmong(share.emails, promotion.id);

  await transaction(async () => {
    // Spending nothing locks the sender's count, so that their shares run one at a time.
    await spend(SHARES, user.id, 0);
    for (const to of share.emails) {
      await unlessRepeated(
        ['share', user.id, to, share.model, share.id, share.message],
        async () => {
          await spend(SHARES, user.id);
          if (!unsubscribed.has(to)) await queueMail({ ...mail, kind: 'personal', to });
        },
      );
    }
    if (share.model === 'Tip') await countTipShared(member, share.id);
  });
}
